/* Draws a scene (see scene.h) as a picture, on squares, hexes or areas. It knows no game rule. */
#ifndef HERALD_REPORT_PICTURE_H
#define HERALD_REPORT_PICTURE_H

#include "base/json.h"

/* A PNG of under 80 KB, whose labels can be read at 390 pixels wide. The caption is one line of
 * anyone's text. Empty if the scene cannot be drawn. */
Bytes picture_png(Arena *arena, const Json *scene, const char *caption);

#endif
