/* The layers of a picture, from the bottom up, and the samples of them that the key shows. */
#ifndef HERALD_REPORT_PICTURE_LAYERS_H
#define HERALD_REPORT_PICTURE_LAYERS_H

#include "report/picture/sheet.h"

/* Terrain, the grid and ladders. */
void draw_ground(const Sheet *sheet);
/* The caption and the coordinates. */
void draw_margins(const Sheet *sheet, const char *caption);
void draw_traces_below(const Sheet *sheet);
void draw_counters(const Sheet *sheet);
/* Again, so that a ladder shows between two counters. */
void draw_ladder_middles(const Sheet *sheet);
void draw_traces_above(const Sheet *sheet);
void draw_badges(const Sheet *sheet);

typedef struct KeyEntry KeyEntry;

/* Draws what the entry means, in a box of 100 units about the origin. */
typedef void Sample(const Sheet *sheet, const KeyEntry *entry);
Sample sample_texture, sample_ladder, sample_trace, sample_badge, sample_command;

struct KeyEntry {
    Sample *sample;
    const char *name; /* of the texture, trace, badge or command */
    const char *label;
    int64_t side;
    bool begins_line;
    Point at;
};

typedef struct {
    LIST(KeyEntry) entries;
    int bottom; /* of the whole picture */
} Key;

/* It explains only what the scene has. It needs no pen. */
Key key_lay_out(const Sheet *sheet);
void draw_key(const Sheet *sheet, const Key *key);

#endif
