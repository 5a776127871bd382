/* Marked text as the passages of a page, and cutting a page to a height. */
#ifndef HERALD_REPORT_TEMPLATES_PASSAGES_H
#define HERALD_REPORT_TEMPLATES_PASSAGES_H

#include "daemon/report/templates/marks.h"

typedef enum { PASSAGE_HEADING, PASSAGE_PARAGRAPH, PASSAGE_ROW, PASSAGE_PICTURE } PassageKind;

/* A paragraph, or one indented line. */
typedef struct {
    PassageKind kind;
    Marked words;  /* without the indent */
    MarkSet marks; /* that any of its words has */
    size_t indent;
    size_t block; /* rows that no blank line parts have the same */
    bool is_cut;  /* or dropped, if it is ballast */
} Passage;

typedef LIST(Passage) Passages;

Passages passages_of(Arena *arena, const char *text);
/* Cuts spare passages so that the rest should fit in so many pixels on a phone. The first under
 * each heading is kept, and then each heading in turn keeps its next while there is room. Those
 * with bold words are kept before the others. Ballast is dropped whole, if a heading could not
 * otherwise keep two. A paragraph that ends in a colon counts as a heading. */
void passages_fit(Arena *arena, Passages passages, int pixels);

#endif
