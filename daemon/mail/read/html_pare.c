#include "mail/read/html_pare.h"

#include "mail/read/scan.h"

#include <string.h>

enum { LONGEST_TAG = 600, MOST_ATTRIBUTES = 12, LONGEST_NAME = 24, DEEPEST_QUOTE = 32 };

typedef struct {
    size_t quotes;              /* the open blockquotes */
    size_t divs[DEEPEST_QUOTE]; /* the open divs in each */
} Nesting;

/* From the first `closer` on, or empty. */
static Bytes from(Bytes html, const char *closer)
{
    while (html.size && (html.data[0] != closer[0] || !bytes_start(html, closer)))
        html = (Bytes){html.data + 1, html.size - 1};
    return html;
}

static Bytes past(Bytes html, const char *closer)
{
    return bytes_after(from(html, closer), strlen(closer));
}

/* The size of a tag's "<name" or "</name", or 0 if this is text such as "<3" or "<a@b>". */
static size_t opening_size(Bytes html)
{
    size_t size = bytes_start(html, "</") ? 2 : 1;
    if (size >= html.size || !is_letter(html.data[size]))
        return 0;
    while (size < html.size && size < LONGEST_NAME &&
           (is_alphanumeric(html.data[size]) || html.data[size] == ':' || html.data[size] == '-'))
        size++;
    if (size == html.size)
        return size;
    return is_space(html.data[size]) || html.data[size] == '>' || html.data[size] == '/' ? size : 0;
}

/* Takes a tag off the front, and gives it without its ">" and any attributes that do not fit. */
static Bytes take_tag(Bytes *html, size_t opening)
{
    size_t i = opening, kept = opening, attributes = 0;
    char quote = '\0', before = '\0';
    for (; i < html->size; i++) {
        char c = html->data[i];
        if (quote) {
            quote = (char)(c == quote ? '\0' : quote);
            continue;
        }
        bool ends_word = c == '>' || (is_space(c) && !is_space(html->data[i - 1]));
        if (ends_word && before != '=' && i <= LONGEST_TAG && attributes++ <= MOST_ATTRIBUTES)
            kept = i;
        if (c == '>')
            break;
        if ((c == '"' || c == '\'') && before == '=')
            quote = c;
        if (!is_space(c))
            before = c;
    }
    Bytes tag = {html->data, kept};
    *html = bytes_after(*html, i + 1);
    return tag;
}

static bool is_named(Bytes name, const char *wanted)
{
    return bytes_start(name, wanted) && name.size == strlen(wanted);
}

/* libxml2 ignores the end of a blockquote while a div is open in it, so those are closed first. */
static void balance(Text *out, Nesting *nesting, Bytes name, bool closing)
{
    size_t *divs = &nesting->divs[nesting->quotes < DEEPEST_QUOTE ? nesting->quotes : 0];
    if (is_named(name, "div")) {
        *divs = closing ? *divs - (*divs > 0) : *divs + 1;
    } else if (is_named(name, "blockquote") && !closing) {
        nesting->quotes++;
    } else if (is_named(name, "blockquote") && nesting->quotes) {
        for (; *divs && nesting->quotes < DEEPEST_QUOTE; --*divs)
            text_add(out, "</div>");
        nesting->quotes--;
    }
}

static void pare_tag(Text *out, Nesting *nesting, Bytes *html, size_t opening)
{
    static const char *const unseen[] = {"</style", "</script", "</title", "</xml"};
    static const char *const outer[] = {"html", "head", "body", "meta"};
    bool closing = html->data[1] == '/';
    Bytes name = bytes_after(bytes_at_most(*html, opening), closing ? 2 : 1);
    Bytes tag = take_tag(html, opening);
    bool empty = tag.data[tag.size - 1] == '/';
    for (size_t i = 0; i < COUNT_OF(unseen); i++) {
        if (is_named(name, unseen[i] + 2)) {
            *html = closing || empty ? *html : from(*html, unseen[i]);
            return;
        }
    }
    for (size_t i = 0; i < COUNT_OF(outer); i++)
        if (is_named(name, outer[i]))
            return;
    balance(out, nesting, name, closing);
    text_add_bytes(out, tag.data, tag.size);
    text_add_char(out, '>');
}

/* libxml2 makes up an error message for each control character and bare "&", which is slow. */
static void add_text(Text *out, Bytes text)
{
    for (size_t i = 0; i < text.size; i++) {
        const char *c = text.data + i;
        if (*c == '&' && (i + 1 == text.size || (!is_letter(c[1]) && c[1] != '#')))
            text_add(out, "&amp;");
        else if ((unsigned char)*c >= ' ' || is_space(*c))
            text_add_char(out, *c);
    }
}

Bytes html_pare(Arena *arena, Bytes *html, size_t most)
{
    Text out = {.arena = arena};
    Nesting nesting = {0};
    while (html->size && out.size < most) {
        size_t opening = html->data[0] == '<' ? opening_size(*html) : 0;
        if (html->data[0] != '<') {
            Bytes text = bytes_at_most(*html, most - out.size);
            text.size -= from(text, "<").size;
            add_text(&out, text);
            *html = bytes_after(*html, text.size);
        } else if (opening) {
            pare_tag(&out, &nesting, html, opening);
        } else if (bytes_start(*html, "<!--")) {
            *html = past(bytes_after(*html, 2), "-->");
        } else if (bytes_start(*html, "<!") || bytes_start(*html, "<?")) {
            *html = past(*html, ">");
        } else {
            text_add(&out, "&lt;");
            *html = bytes_after(*html, 1);
        }
    }
    return text_bytes(&out);
}
