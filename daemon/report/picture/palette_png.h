/* Saves a drawing of flat colours as a small PNG. */
#ifndef HERALD_REPORT_PICTURE_PALETTE_PNG_H
#define HERALD_REPORT_PICTURE_PALETTE_PNG_H

#include "base/text.h"

#include <cairo.h>

/* The surface is an RGB24 image, and `colours` is from 8 to 256. The commonest colours are kept
 * exactly. To save bytes, a pixel on an edge may change by `sharpening` shades of 255. It is
 * compressed harder if it would otherwise take `most_bytes` or more. */
Bytes palette_png(Arena *arena, cairo_surface_t *surface, size_t colours, int sharpening,
                  size_t most_bytes);

#endif
