#include "mail/read/boilerplate.h"

#include "mail/read/headings.h"
#include "mail/read/scan.h"

#include <string.h>

enum { LONGEST_FOOTER = 130, LONGEST_SIGNATURE = 8, NOTICE_LINES = 4, SHORTEST_WRAPPED = 50 };

static const char footer_openings[] =
    "Sent from |Sent with |Sent via |Sent using |Get Outlook |Von meinem |Gesendet von |"
    "Gesendet mit |Diese Nachricht wurde von meinem |Outlook für |Envoyé de|Envoyé à partir |"
    "Envoyé avec |Télécharger Outlook|Obtenir Outlook|Enviado desde |Enviado do |Enviado con |"
    "Obtener Outlook|Inviato da|Verzonden |Verstuurd vanaf |Skickat från |Sendt fra |Wysłane z |"
    "Отправлено ";
static const char products[] =
    "phone|ipad|ipod|android|galaxy|samsung|huawei|xperia|pixel|blackberry|outlook|mail|mobil|"
    "móvil|tablet|proton|yahoo|aol|windows|device|téléphone";
static const char labels[] = "[public]|[internal]|[confidential]|[external]|[external email]|"
                             "[restricted]|[general]";

/* A notice is known by how it opens together with a word that comes soon after. */
static const struct {
    const char *openings, *words;
} notices[] = {
    {"caution|warning|attention|achtung|external|this email|this e-mail|this message",
     "originated from outside|originated outside|outside the organi|outside of the organi|"
     "outside your|outside of your|external sender|external email|external e-mail|"
     "external mail|external source|außerhalb|externe"},
    {"you don't often get email from|some people who received this message", "learn why|@"},
    {"this email|this e-mail|this message|this communication|the information |the content|"
     "confidentiality|disclaimer|notice|important|legal notice|if you are not the|"
     "if you have received|diese e-mail|diese nachricht|ce message|ce courriel|este mensaje|"
     "este correo",
     "intended recipient|intended solely|intended only|addressee|privileged|"
     "mail in error|this message in error|it in error|"
     "are confidential|be confidential|contain confidential|contains confidential|for viruses|"
     "vertrauliche|confidentiel|destinatario"},
    {"internal -|classification:|sensitivity:", "confidential|internal|public|restricted"},
};

static bool is_typed(Lines lines, size_t at)
{
    return at < lines.count && lines.items[at].role == LINE_TYPED;
}

static void drop(Lines lines, size_t first, size_t end)
{
    for (size_t i = first; i < end; i++)
        if (!lines.items[i].is_gap)
            lines.items[i].role = LINE_BOILERPLATE;
}

/* OpenPGP's clear signing, RFC 4880 section 7. */
static void drop_armour(Lines lines)
{
    enum { OUTSIDE, HEADER, TEXT, SIGNATURE } place = OUTSIDE;
    LIST_EACH (Line, line, lines) {
        if (str_starts(line->text, "-----BEGIN PGP SIGNED MESSAGE-----"))
            place = HEADER;
        else if (str_starts(line->text, "-----BEGIN PGP SIGNATURE-----"))
            place = SIGNATURE;
        else if (line->role != LINE_TYPED && place != TEXT)
            place = OUTSIDE;
        else if (place == HEADER && !strstr(line->text, ": "))
            place = TEXT;
        if (place == TEXT && str_starts(line->text, "- "))
            line->text += 2;
        if ((place == HEADER || place == SIGNATURE) && line->role == LINE_TYPED)
            line->role = LINE_BOILERPLATE;
        if (str_starts(line->text, "-----END PGP SIGNATURE-----"))
            place = OUTSIDE;
    }
}

/* "-- " starts a signature. "--" may be one that lost its space, or a rule between orders. */
static size_t end_of_signature(Lines lines, size_t first)
{
    const char *text = lines.items[first].text;
    if (!str_starts(text, "--") || !str_is_blank(text + 2))
        return 0;
    size_t end = first + 1, written = 0;
    for (; is_typed(lines, end); end++) {
        const Line *line = &lines.items[end];
        written += !line_is_blank(line);
        if (!text[2] && (written > LONGEST_SIGNATURE || may_hold_orders(line->text)))
            return 0;
    }
    return end;
}

static bool runs_on(const Line *above, const Line *below)
{
    Bytes upper = bytes_trim_end(str_bytes(above->text));
    if (upper.size < SHORTEST_WRAPPED || line_is_blank(below) || may_hold_orders(below->text))
        return false;
    return !strchr(".]", upper.data[upper.size - 1]) || strlen(below->text) >= SHORTEST_WRAPPED;
}

static size_t end_of_notice(Arena *arena, Lines lines, size_t first)
{
    const char *text = lines.items[first].text;
    text += strspn(text, " [*");
    for (size_t n = 0; n < COUNT_OF(notices); n++) {
        if (!phrase_starts(text, notices[n].openings))
            continue;
        bool confirmed = false;
        size_t end = first;
        do {
            confirmed |= phrase_within(lines.items[end++].text, notices[n].words);
        } while ((confirmed || end < first + NOTICE_LINES) && is_typed(lines, end) &&
                 runs_on(&lines.items[end - 1], &lines.items[end]));
        /* Its own first word may well be in capitals. No notice speaks in the first person. */
        if (confirmed && !may_hold_orders(str_lower(arena, text)) &&
            !phrase_within(text, " I | my "))
            return end;
    }
    return 0;
}

/* Where "Sent from my iPhone" starts, which Samsung glues to the last typed line, or NULL. */
static const char *footer_in(const char *text)
{
    size_t size = strlen(text);
    for (const char *c = text + (size > LONGEST_FOOTER ? size - LONGEST_FOOTER : 0); *c; c++) {
        bool may_start = is_capital(*c) ? is_letter(c[1]) && !is_capital(c[1]) : c == text;
        size_t opening = may_start ? phrase_starts(c, footer_openings) : 0;
        if (opening && phrase_within(c, products) && !strchr(c, ';') &&
            (!may_hold_orders(c) || phrase_within(c, "galaxy|aka.ms")))
            return c;
    }
    return NULL;
}

static void drop_signatures_and_notices(Arena *arena, Lines lines)
{
    for (size_t i = 0; i < lines.count; i++) {
        Line *line = &lines.items[i];
        if (line->role != LINE_TYPED || line_is_blank(line))
            continue;
        const char *text = str_skip_space(line->text), *footer = footer_in(line->text);
        size_t end = end_of_signature(lines, i), label = phrase_starts(text, labels);
        if (!end)
            end = end_of_notice(arena, lines, i);
        if (end)
            drop(lines, i, end);
        else if (footer == text || (label && str_is_blank(text + label)))
            drop(lines, i, i + 1);
        else if (footer)
            line->text = str_slice(arena, line->text, (size_t)(footer - line->text));
    }
}

/* People do put the cursor inside the signature that their mail program laid out. */
static bool drop_styled_signatures(Lines lines)
{
    bool typed_elsewhere = false, holds_orders = false;
    LIST_EACH (const Line, line, lines) {
        if (line->role == LINE_TYPED && line->style.signature)
            holds_orders |= may_hold_orders(line->text);
        else if (line->role == LINE_TYPED)
            typed_elsewhere |= !line_is_blank(line);
    }
    if (holds_orders && !typed_elsewhere)
        return true;
    LIST_EACH (Line, line, lines)
        if (line->role == LINE_TYPED && line->style.signature)
            line->role = LINE_BOILERPLATE;
    return false;
}

/* The rule above a signature or a notice goes with it. */
static void drop_rules(Lines lines)
{
    bool above_boilerplate = false;
    for (size_t i = lines.count; i--;) {
        Line *line = &lines.items[i];
        if (above_boilerplate && line->role == LINE_TYPED && heading_is_rule(line->text))
            line->role = LINE_BOILERPLATE;
        if (!line_is_blank(line))
            above_boilerplate = line->role == LINE_BOILERPLATE;
    }
}

bool boilerplate_mark(Arena *arena, Lines lines)
{
    drop_armour(lines);
    drop_signatures_and_notices(arena, lines);
    bool unsure = drop_styled_signatures(lines);
    drop_rules(lines);
    return unsure;
}

/* The size of "<https://...>" or "[cid:...]" at `c`, or 0. A link that stands alone was typed. */
static size_t addition_size(const char *text, const char *c)
{
    bool is_link = *c == '<' && c > text && phrase_starts(c + 1, "mailto:|http://|https://|tel:") &&
                   (c[-1] != ' ' || to_lower(c[1]) == 'h');
    if (!is_link && !(*c == '[' && phrase_starts(c + 1, "cid:|image:")))
        return 0;
    size_t size = 1 + strcspn(c + 1, is_link ? "<> " : "[]");
    return c[size] == (is_link ? '>' : ']') ? size + 1 : 0;
}

/* The star that closes the bold text which opens at `c`, or NULL. */
static const char *closing_star(const char *text, const char *c)
{
    if (*c != '*' || (c > text && c[-1] != ' ') || !is_alphanumeric(c[1]))
        return NULL;
    const char *star = strchr(c + 1, '*');
    return star && star[-1] != ' ' && !is_alphanumeric(star[1]) ? star : NULL;
}

const char *boilerplate_strip(Arena *arena, const char *text)
{
    char *stripped = str_copy(arena, text), *to = stripped;
    const char *star = NULL;
    for (const char *c = text; *c;) {
        size_t size = addition_size(text, c);
        const char *closer = closing_star(text, c);
        if (!size && !closer && c != star)
            *to++ = *c;
        star = closer ? closer : star;
        c += size ? size : 1;
    }
    stripped[bytes_trim_end((Bytes){stripped, (size_t)(to - stripped)}).size] = '\0';
    return stripped;
}
