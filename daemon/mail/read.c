#include "mail/read.h"

#include "mail/read/body.h"
#include "mail/read/boilerplate.h"
#include "mail/read/bounces.h"
#include "mail/read/quotes.h"
#include "mail/read/robots.h"
#include "mail/read/scan.h"
#include "mail/read/smime.h"

#include <string.h>

const char *mail_kind_name(MailKind kind)
{
    static const char *const names[] = {[MAIL_HUMAN] = "human",
                                        [MAIL_AUTO] = "auto",
                                        [MAIL_BOUNCE] = "bounce",
                                        [MAIL_REPORT] = "report"};
    return names[kind];
}

typedef struct {
    const char *typed, *whole;
    bool unsure, has_quote;
} Reading;

/* Adds what was typed in a document, with one blank line where a quote or several stood. */
static void add_typed(Text *typed, Reading *reading, const Document *document)
{
    Arena *arena = document->arena;
    Lines lines = document_lines(document);
    QuoteDoubts doubts = quotes_mark(arena, lines);
    reading->unsure |= boilerplate_mark(arena, lines) || doubts.unsure;
    bool parted = true;
    for (size_t i = 0; i < lines.count; i++) {
        const Line *line = &lines.items[i];
        const char *text = line->role == LINE_TYPED ? boilerplate_strip(arena, line->text) : "";
        reading->has_quote |= line->role == LINE_QUOTE;
        reading->unsure |= line->role == LINE_TYPED && line->is_gap;
        reading->unsure |= *text && i >= doubts.doubtful_from;
        if (*text && typed->size)
            text_add(typed, parted ? "\n\n" : line->glued ? " " : "\n");
        text_add(typed, typed->size ? text : str_skip_space(text));
        parted = !*text;
    }
}

static Reading read_body(Arena *arena, const Outline *outline, Preference preference)
{
    Arena *scratch = arena_new();
    Documents documents = body_read(scratch, outline, preference);
    Reading reading = {0};
    Text typed = {.arena = scratch}, whole = {.arena = scratch};
    LIST_EACH (const Document, document, documents) {
        LIST_EACH (const Line, line, document->lines) {
            text_add(&whole, line->text);
            text_add_char(&whole, '\n');
        }
        add_typed(&typed, &reading, document);
    }
    reading.typed = str_copy(arena, text_string(&typed));
    reading.whole = str_copy(arena, text_string(&whole));
    arena_free(scratch);
    return reading;
}

/* The letters of the text up to one of `stops`. */
static const char *letters_of(Arena *arena, const char *text, const char *stops)
{
    char *letters = str_slice(arena, text, strcspn(text, stops)), *to = letters;
    for (const char *c = letters; *c; c++)
        if (is_letter(*c))
            *to++ = *c;
    *to = '\0';
    return letters;
}

static bool opening_is_in(Arena *arena, const Reading *one, const Reading *other)
{
    enum { OPENING_BYTES = 24 };
    const char *opening = str_slice(arena, one->typed, strnlen(one->typed, OPENING_BYTES));
    return strstr(letters_of(arena, other->whole, ""), letters_of(arena, opening, "\n")) != NULL;
}

/* HTML is read first, as its line breaks and quotes are exact. But where it has no orders, and
 * the plain part is a real reply that says something else, the HTML is stale. */
static Reading read_best(Arena *arena, const Outline *outline)
{
    Reading html = read_body(arena, outline, PREFER_HTML);
    if (!outline_has(outline, "multipart/alternative") || may_hold_orders(html.typed))
        return html;
    Reading plain = read_body(arena, outline, PREFER_PLAIN);
    bool is_reply = plain.has_quote || may_hold_orders(plain.typed);
    bool agree = opening_is_in(arena, &plain, &html) && opening_is_in(arena, &html, &plain);
    return is_reply && *plain.typed && !agree ? plain : html;
}

static bool has_other_content(const Outline *outline)
{
    LIST_EACH (Part *const, part, outline->parts)
        if (!part_is_multipart(*part) && bytes_trim_end((*part)->body).size &&
            (!str_among((*part)->type, "text/plain text/html") || *(*part)->file_name))
            return true;
    return false;
}

static void read_text(Arena *arena, Mail *mail, const Outline *outer)
{
    Arena *scratch = arena_new();
    Bytes content = smime_content(scratch, outer->root);
    Outline outline = content.size ? outline_of(scratch, content) : *outer;
    mail->obstacle = outline.obstacle;
    if (!mail->obstacle) {
        Reading reading = read_best(arena, &outline);
        mail->typed = reading.typed;
        mail->whole = reading.whole;
        mail->unsure = reading.unsure;
        if (str_is_blank(mail->whole) && !mail->unsure && has_other_content(&outline))
            mail->obstacle = MAIL_NO_TEXT;
    }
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
