/* Draws a scene as text. It knows no game rule. A scene is:
 *
 *   {"grid": "square", "width": 12, "height": 12,
 *    "terrain": [{"kind": "rough", "glyph": ":", "cells": ["C3", "C4"]}],
 *    "pieces": [{"id": "Kn1", "side": 0, "type": "knight", "at": "D4", "facing": "N",
 *                "mark": "!"}]}
 *
 * `facing` and the one-character `mark` are optional. Where terrain overlaps, the first shows.
 * On squares, a piece without a mark is followed by the glyph of its ground.
 * On the grid "hex", hexes point north, even rows lie half a hex further east, and a piece faces
 * N, NE, SE, S, SW or NW. */
#ifndef HERALD_REPORT_TEXT_MAP_H
#define HERALD_REPORT_TEXT_MAP_H

#include "base/json.h"

/* The lines of the map, each at most `columns` wide; a wide board is drawn in parts. The pieces
 * of `side` are in capitals, and all others in small letters. */
Strings text_map(Arena *arena, const Json *scene, int side, size_t columns);

#endif
