#include "daemon/report/templates/passages.h"

#include "base/unicode.h"
#include "daemon/report/templates/layout.h"

#include <string.h>

/* A short line that begins in capitals, and is no sentence. */
static bool is_heading(const Passage *passage)
{
    const char *line = text_string(&passage->words.text);
    size_t capitals = strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 ,'-");
    return capitals >= 4 && (!line[capitals] || line[capitals] == '(' || line[capitals] == ':') &&
           !str_ends(line, ".") && !(passage->marks & (MARK_BUTTON | MARK_LEAD));
}

/* A paragraph's spaces run together, but a row's part its columns. */
static void add_line(Passage *passage, const Marked *all, size_t first, size_t end)
{
    Marked *words = &passage->words;
    bool has_gap = words->text.size > 0;
    for (size_t i = first + passage->indent; i < end; i++) {
        char c = all->text.data[i];
        MarkSet marks = all->marks.items[i];
        if (is_space(c) && passage->kind != PASSAGE_ROW) {
            has_gap = words->text.size > 0;
            continue;
        }
        if (has_gap)
            marked_add(words, ' ', all->marks.items[i - 1] & marks);
        has_gap = false;
        marked_add(words, c, marks);
        passage->marks |= is_space(c) ? 0 : marks;
    }
}

Passages passages_of(Arena *arena, const char *text)
{
    Marked all = marks_read(arena, text);
    Passages passages = {0};
    size_t first = 0, block = 0;
    bool is_open = false;
    LIST_EACH (const char *, line, str_split(arena, text_string(&all.text), '\n')) {
        size_t end = first + strlen(*line), indent = strspn(*line, " ");
        PassageKind kind = str_eq(*line, LAYOUT_PICTURE) ? PASSAGE_PICTURE
                           : indent                      ? PASSAGE_ROW
                                                         : PASSAGE_PARAGRAPH;
        bool is_blank = kind != PASSAGE_PICTURE && str_is_blank(*line);
        Passage *last = is_open ? &passages.items[passages.count - 1] : NULL;
        if (!is_blank && (!last || last->kind != PASSAGE_PARAGRAPH || kind != PASSAGE_PARAGRAPH)) {
            block += !last || last->kind != PASSAGE_ROW || kind != PASSAGE_ROW;
            LIST_PUSH(arena, passages,
                      (Passage){kind, {.text.arena = arena}, .indent = indent, .block = block});
        }
        if (!is_blank)
            add_line(&passages.items[passages.count - 1], &all, first, end);
        is_open = !is_blank;
        first = end + 1;
    }
    LIST_EACH (Passage, passage, passages)
        if (passage->kind == PASSAGE_PARAGRAPH && is_heading(passage))
            passage->kind = PASSAGE_HEADING;
    return passages;
}

/* What templates/html gives at 390 pixels wide, erring on the tall side. */
enum { LINE = 21, LETTERS = 49, BUTTON_LETTERS = 30, BUTTON_LINE = 46, NOTICE = 26 };

static const char *shown_of(const Passage *passage)
{
    Text shown = {.arena = passage->words.text.arena};
    for (size_t i = 0; i < passage->words.marks.count; i++)
        if (!(passage->words.marks.items[i] & MARK_SAYS))
            text_add_char(&shown, passage->words.text.data[i]);
    return text_string(&shown);
}

static int lines_of(const char *text, int room)
{
    return ((int)unicode_width(str_bytes(text)) + room - 1) / room;
}

/* A table's first column is taken to be as wide as it would be if this row were its widest, and a
 * little more. */
static int height_of(const Passage *passage)
{
    static const int margins[] = {
        [PASSAGE_HEADING] = 20, [PASSAGE_PARAGRAPH] = 8, [PASSAGE_ROW] = 6, [PASSAGE_PICTURE] = 8};
    const char *text = shown_of(passage), *gap = strstr(text, "  ");
    if (passage->marks & MARK_BUTTON)
        return lines_of(text, BUTTON_LETTERS) * BUTTON_LINE;
    int column = gap ? (int)(str_skip_space(gap) - text) + 6 : 0;
    int lines =
        gap ? lines_of(str_skip_space(gap), LETTERS - (column < LETTERS / 2 ? column : LETTERS / 2))
            : lines_of(text, LETTERS - 2 * (passage->kind == PASSAGE_ROW));
    return (lines + ((passage->marks & MARK_LEAD) != 0)) * LINE + margins[passage->kind];
}

/* A heading, or the words that introduce a list. */
static bool opens_chapter(const Passage *passage)
{
    return passage->kind == PASSAGE_HEADING ||
           (passage->kind == PASSAGE_PARAGRAPH && !(passage->marks & MARK_SPARE) &&
            str_ends(text_string(&passage->words.text), ":"));
}

/* The spare passages under one heading. */
typedef struct {
    LIST(Passage *) spare;
    size_t kept;
    bool is_closed; /* its next would not fit */
} Chapter;

/* Those with bold words go before those without. */
static void add_spare(Arena *arena, Chapter *chapter, Passage *passage)
{
    size_t at = chapter->spare.count;
    LIST_PUSH(arena, chapter->spare, passage);
    for (; at && passage->marks & MARK_BOLD && !(chapter->spare.items[at - 1]->marks & MARK_BOLD);
         at--)
        chapter->spare.items[at] = chapter->spare.items[at - 1];
    chapter->spare.items[at] = passage;
}

/* For a chapter that has lost its first: keeps the next that fits, and returns its height. */
static int keep_a_shorter(Chapter *chapter, int pixels)
{
    LIST_EACH (Passage *, passage, chapter->spare) {
        if (height_of(*passage) <= pixels && chapter->spare.count > 1) {
            (*passage)->is_cut = false;
            return height_of(*passage);
        }
    }
    return 0;
}

void passages_fit(Arena *arena, Passages passages, int pixels)
{
    LIST(Chapter) chapters = {0};
    int ballast = 0, seconds = 0;
    LIST_EACH (Passage, passage, passages) {
        if (!chapters.count || opens_chapter(passage))
            LIST_PUSH(arena, chapters, (Chapter){.kept = 1});
        Chapter *chapter = &chapters.items[chapters.count - 1];
        if (passage->marks & MARK_BALLAST) {
            ballast += height_of(passage);
        } else if (passage->marks & MARK_SPARE && passage->kind != PASSAGE_HEADING) {
            add_spare(arena, chapter, passage);
        } else {
            pixels -= height_of(passage);
        }
    }
    LIST_EACH (Chapter, chapter, chapters) {
        for (size_t i = 1; i < chapter->spare.count; i++)
            chapter->spare.items[i]->is_cut = true;
        pixels -= chapter->spare.count ? height_of(chapter->spare.items[0]) : 0;
        pixels -= chapter->spare.count > 1 ? NOTICE : 0;
        seconds += chapter->spare.count > 1 ? height_of(chapter->spare.items[1]) : 0;
    }
    bool drops = ballast && ballast + seconds > pixels;
    pixels -= drops ? NOTICE : ballast;
    LIST_EACH (Passage, passage, passages)
        passage->is_cut |= drops && passage->marks & MARK_BALLAST;
    /* Only where there is no room at all does a heading lose its first, from the foot up. */
    for (size_t i = chapters.count; pixels < 0 && i-- > 0;) {
        Chapter *chapter = &chapters.items[i];
        if (chapter->spare.count && height_of(chapter->spare.items[0]) > 2 * NOTICE) {
            chapter->spare.items[0]->is_cut = chapter->is_closed = true;
            pixels += height_of(chapter->spare.items[0]) - (chapter->spare.count == 1 ? NOTICE : 0);
        }
    }
    LIST_EACH (Chapter, chapter, chapters)
        pixels -= chapter->is_closed ? keep_a_shorter(chapter, pixels) : 0;
    for (bool has_grown = true; has_grown;) {
        has_grown = false;
        LIST_EACH (Chapter, chapter, chapters) {
            if (chapter->is_closed || chapter->kept >= chapter->spare.count)
                continue;
            Passage *next = chapter->spare.items[chapter->kept++];
            int height = height_of(next) - (chapter->kept == chapter->spare.count ? NOTICE : 0);
            next->is_cut = chapter->is_closed = height > pixels;
            pixels -= next->is_cut ? 0 : height;
            has_grown |= !next->is_cut;
        }
    }
}
