#include "mail/read.h"

#include "mail/read/body.h"
#include "mail/read/boilerplate.h"
#include "mail/read/bounces.h"
#include "mail/read/quotes.h"
#include "mail/read/robots.h"
#include "mail/read/scan.h"

const char *mail_kind_name(MailKind kind)
{
    static const char *const names[] = {[MAIL_HUMAN] = "human",
                                        [MAIL_AUTO] = "auto",
                                        [MAIL_BOUNCE] = "bounce",
                                        [MAIL_REPORT] = "report"};
    return names[kind];
}

/* Adds what was typed in a document, with one blank line where a quote or several stood.
 * Returns true if there is doubt about it. */
static bool add_typed(Text *typed, const Document *document)
{
    Arena *arena = document->arena;
    Lines lines = document_lines(document);
    QuoteDoubts doubts = quotes_mark(arena, lines);
    bool unsure = boilerplate_mark(arena, lines) || doubts.unsure, parted = true;
    for (size_t i = 0; i < lines.count; i++) {
        const Line *line = &lines.items[i];
        const char *text = line->role == LINE_TYPED ? boilerplate_strip(arena, line->text) : "";
        unsure |=
            line->role == LINE_TYPED && (line->is_gap || (*text && i >= doubts.doubtful_from));
        if (*text && typed->size)
            text_add(typed, parted ? "\n\n" : line->glued ? " " : "\n");
        text_add(typed, typed->size ? text : str_skip_space(text));
        parted = !*text;
    }
    return unsure;
}

static bool has_other_content(const Outline *outline)
{
    LIST_EACH (Part *const, part, outline->parts)
        if (!part_is_multipart(*part) && bytes_trim_end((*part)->body).size &&
            (!str_among((*part)->type, "text/plain text/html") || *(*part)->file_name))
            return true;
    return false;
}

static void read_text(Arena *arena, Mail *mail, const Outline *outline)
{
    Arena *scratch = arena_new();
    Documents documents = body_read(scratch, outline);
    Text typed = {.arena = scratch}, whole = {.arena = scratch};
    LIST_EACH (const Document, document, documents) {
        LIST_EACH (const Line, line, document->lines) {
            text_add(&whole, line->text);
            text_add_char(&whole, '\n');
        }
        mail->unsure |= add_typed(&typed, document);
    }
    mail->typed = str_copy(arena, text_string(&typed));
    mail->whole = str_copy(arena, text_string(&whole));
    if (str_is_blank(mail->whole) && has_other_content(outline))
        mail->obstacle = MAIL_NO_TEXT;
    arena_free(scratch);
}

Mail mail_read(Arena *arena, Bytes raw, const char *own_address)
{
    bool too_large = raw.size > MAIL_MOST_BYTES;
    raw = header_start(arena, bytes_at_most(raw, MAIL_MOST_BYTES));
    Header header = header_parse(arena, raw);
    Outline outline = outline_of(arena, raw);
    Mail mail = {.headers = header_summary(arena, &header),
                 .obstacle = too_large ? MAIL_TOO_LARGE : outline.obstacle,
                 .sign = "",
                 .typed = "",
                 .whole = ""};
    if (!mail.obstacle)
        read_text(arena, &mail, &outline);
    robot_recognise(arena, &mail, &header, &outline, own_address);
    if (mail.kind == MAIL_BOUNCE)
        bounce_read(arena, &mail, &header, &outline);
    return mail;
}
