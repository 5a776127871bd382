#include "mail/read/body.h"

#include "mail/read/decode.h"
#include "mail/read/flowed.h"
#include "mail/read/html.h"
#include "mail/read/scan.h"

#include <string.h>

/* A multipart whose boundary never comes has only its text to offer. */
static bool is_text(const Part *part)
{
    return str_among(part->type, "text/plain text/html") ||
           (part_is_multipart(part) && !part->first_child);
}

static bool is_text_file(const Part *part)
{
    if (part->enclosed || part_is_multipart(part) || part_is_message(part))
        return false;
    if (str_ends(part->file_name, ".txt") || str_ends(part->file_name, ".text"))
        return true;
    return str_eq(part->type, "text/plain") && !strchr(part->file_name, '.') &&
           (*part->file_name || str_eq(part->disposition, "attachment"));
}

/* Some programs give the body a file name, but then it comes first. */
static bool is_body(const Document *document, const Part *part)
{
    return is_text(part) && !is_text_file(part) && !str_eq(part->disposition, "attachment") &&
           (!*part->file_name || !document->has_text);
}

static void read_text(Document *document, const Part *part)
{
    if (document->is_cut)
        return;
    Arena *scratch = arena_new();
    Bytes text = part_content(scratch, part);
    bool is_html = str_eq(part->type, "text/html") || bytes_start(text, "<html") ||
                   bytes_start(text, "<!doctype html");
    const char *charset = is_html && !*part->charset ? html_charset(scratch, text) : part->charset;
    bool complete = true;
    if (!decode_is_needless(text, charset)) {
        /* Half, so that there is some left with which to parse HTML. */
        size_t *left = &document->allowance->source_bytes;
        Bytes taken = bytes_at_most(text, *left / 2);
        *left -= taken.size;
        complete = taken.size == text.size;
        text = str_bytes(decode_charset(scratch, taken, charset));
    }
    if (is_html)
        html_read(scratch, document, text);
    else
        document_add(document, part->flowed ? flowed_join(scratch, text, part->delete_space) : text,
                     (LineStyle){0});
    if (!complete)
        document_cut(document);
    arena_free(scratch);
}

static bool holds_html(const Part *part)
{
    for (const Part *child = part->first_child; child; child = child->next_sibling)
        if (!child->enclosed && holds_html(child))
            return true;
    return str_eq(part->type, "text/html");
}

static void read_part(Document *document, const Part *part, Preference preference);

static void read_alternatives(Document *document, const Part *part, Preference preference)
{
    bool had_text = document->has_text;
    document->has_text = false;
    for (int preferred = 1; preferred >= 0; preferred--)
        for (const Part *child = part->first_child; child; child = child->next_sibling)
            if (!document->has_text &&
                (holds_html(child) == (preference == PREFER_HTML)) == preferred)
                read_part(document, child, preference);
    document->has_text |= had_text;
}

/* The outline's limit on depth bounds the recursion. */
static void read_part(Document *document, const Part *part, Preference preference)
{
    if (is_body(document, part))
        read_text(document, part);
    else if (str_eq(part->type, "multipart/alternative"))
        read_alternatives(document, part, preference);
    else if (part_is_multipart(part))
        for (const Part *child = part->first_child; child; child = child->next_sibling)
            read_part(document, child, preference);
}

Documents body_read(Arena *arena, const Outline *outline, Preference preference)
{
    Allowance *allowance = NEW(arena, Allowance);
    *allowance = allowance_of_a_mail();
    Documents documents = {0};
    Document body = {.arena = arena, .allowance = allowance};
    read_part(&body, outline->root, preference);
    LIST_PUSH(arena, documents, body);
    LIST_EACH (Part *const, part, outline->parts) {
        if (!is_text_file(*part))
            continue;
        Document file = {.arena = arena, .allowance = allowance};
        read_text(&file, *part);
        LIST_PUSH(arena, documents, file);
    }
    return documents;
}
