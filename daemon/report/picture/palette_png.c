#include "report/picture/palette_png.h"

#include <arpa/inet.h>
#include <libdeflate.h>
#include <limits.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { BINS = 1 << 15, MOST_COLOURS = 256, QUICK_LEVEL = 1, TIGHT_LEVEL = 8 };

/* The colours that agree in the top five bits of each channel. */
typedef struct {
    uint32_t colour; /* the one that most of its pixels have, if any does */
    int lead, pixels;
    int error;     /* the square of its distance from the nearest entry of the palette */
    uint8_t entry; /* which that is */
} Bin;

typedef LIST(Bin *) Bins;

typedef struct {
    uint8_t rgb[MOST_COLOURS][3];
    size_t count;
} Palette;

static size_t bin_of(uint32_t colour)
{
    return (colour >> 9 & 0x7c00) | (colour >> 6 & 0x3e0) | (colour >> 3 & 0x1f);
}

static int channel(uint32_t colour, int index)
{
    return (int)(colour >> (16 - 8 * index) & 0xff);
}

static int distance(uint32_t a, uint32_t b)
{
    static const int weights[] = {3, 4, 2};
    int sum = 0;
    for (int i = 0; i < 3; i++)
        sum += weights[i] * (channel(a, i) - channel(b, i)) * (channel(a, i) - channel(b, i));
    return sum;
}

/* Most runs are long, so it takes them a stride at a time. */
static inline size_t end_of_run(const uint32_t *pixels, size_t at, size_t count)
{
    enum { STRIDE = 8 };
    size_t end = at + 1;
    while (end + STRIDE <= count &&
           memcmp(pixels + end - 1, pixels + end, STRIDE * sizeof *pixels) == 0)
        end += STRIDE;
    while (end < count && pixels[end] == pixels[at])
        end++;
    return end;
}

static Bins count_colours(Arena *arena, Bin *bins, const uint32_t *pixels, size_t count)
{
    Bins used = {0};
    for (size_t at = 0, end = 0; at < count; at = end) {
        end = end_of_run(pixels, at, count);
        int run = (int)(end - at);
        Bin *bin = &bins[bin_of(pixels[at])];
        if (!bin->pixels) {
            bin->error = INT_MAX;
            LIST_PUSH(arena, used, bin);
        }
        bin->pixels += run;
        /* Boyer and Moore's majority vote. */
        bin->lead += bin->colour == pixels[at] ? run : -run;
        if (bin->lead < 0) {
            bin->colour = pixels[at];
            bin->lead = -bin->lead;
        }
    }
    return used;
}

/* The root gives a chance to a bright colour that few pixels have. */
static double harm(const Bin *bin)
{
    return sqrt((double)bin->pixels) * bin->error;
}

/* Each entry goes to the colour that is worst served by those before it. */
static Palette choose_palette(Bins used, size_t colours)
{
    Palette palette = {0};
    while (palette.count < colours) {
        double most = 0;
        uint32_t worst = 0;
        LIST_EACH (Bin *, bin, used) {
            if (harm(*bin) > most) {
                most = harm(*bin);
                worst = (*bin)->colour;
            }
        }
        if (most == 0)
            break;
        LIST_EACH (Bin *, bin, used) {
            int error = distance((*bin)->colour, worst);
            if (error < (*bin)->error) {
                (*bin)->error = error;
                (*bin)->entry = (uint8_t)palette.count;
            }
        }
        for (int i = 0; i < 3; i++)
            palette.rgb[palette.count][i] = (uint8_t)channel(worst, i);
        palette.count++;
    }
    return palette;
}

/* A pixel on an edge takes the entry of the nearer of its neighbours in the row, if that is near
 * enough. Runs grow longer, and so compress better. */
static void sharpen(const uint32_t *pixels, uint8_t *entries, size_t count, const Palette *palette,
                    int tolerance)
{
    for (size_t i = 1; i + 1 < count; i++) {
        if (pixels[i] == pixels[i - 1] || pixels[i] == pixels[i + 1])
            continue;
        int least = tolerance;
        for (size_t beside = i - 1; beside <= i + 1; beside += 2) {
            const uint8_t *rgb = palette->rgb[entries[beside]];
            int error = distance(pixels[i], (uint32_t)(rgb[0] << 16 | rgb[1] << 8 | rgb[2]));
            if (error < least) {
                least = error;
                entries[i] = entries[beside];
            }
        }
    }
}

/* Most of the work of a PNG, and libdeflate is quicker at it than libpng's zlib. */
static Bytes deflate(Arena *arena, Bytes rows, int level)
{
    struct libdeflate_compressor *compressor = libdeflate_alloc_compressor(level);
    size_t room = libdeflate_zlib_compress_bound(NULL, rows.size);
    char *buffer = malloc(room);
    if (!compressor || !buffer)
        out_of_memory();
    size_t size = libdeflate_zlib_compress(compressor, rows.data, rows.size, buffer, room);
    Bytes deflated = {arena_copy(arena, buffer, size), size};
    free(buffer);
    libdeflate_free_compressor(compressor);
    return deflated;
}

static void add_number(Text *png, size_t number)
{
    uint32_t big_endian = htonl((uint32_t)number);
    text_add_bytes(png, (const char *)&big_endian, sizeof big_endian);
}

static void add_chunk(Text *png, const char *type, Bytes data)
{
    add_number(png, data.size);
    text_add(png, type);
    text_add_bytes(png, data.data, data.size);
    add_number(png,
               libdeflate_crc32(libdeflate_crc32(0, type, strlen(type)), data.data, data.size));
}

static Bytes png_of(Arena *arena, Bytes deflated, size_t width, size_t height,
                    const Palette *palette)
{
    /* Eight bits, indexed colour, and the usual compression, filtering and order of rows. */
    static const char format[] = {8, 3, 0, 0, 0};
    Text header = {.arena = arena}, png = {.arena = arena};
    add_number(&header, width);
    add_number(&header, height);
    text_add_bytes(&header, format, sizeof format);
    text_add(&png, "\x89PNG\r\n\x1a\n");
    add_chunk(&png, "IHDR", text_bytes(&header));
    add_chunk(&png, "PLTE", (Bytes){(const char *)palette->rgb, palette->count * 3});
    add_chunk(&png, "IDAT", deflated);
    add_chunk(&png, "IEND", str_bytes(""));
    return text_bytes(&png);
}

Bytes palette_png(Arena *arena, cairo_surface_t *surface, size_t colours, int sharpening,
                  size_t most_bytes)
{
    cairo_surface_flush(surface);
    size_t width = (size_t)cairo_image_surface_get_width(surface);
    size_t height = (size_t)cairo_image_surface_get_height(surface), count = width * height;
    /* Rows of four-byte pixels need no padding. */
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    Bin *bins = NEW_ARRAY(arena, Bin, BINS);
    Palette palette = choose_palette(count_colours(arena, bins, pixels, count), colours);
    /* Each row is its filter, none, and then its entries. */
    uint8_t *rows = NEW_ARRAY(arena, uint8_t, count + height);
    for (size_t y = 0; y < height; y++) {
        const uint32_t *row = pixels + y * width;
        uint8_t *entries = rows + y * (width + 1) + 1;
        for (size_t at = 0, end = 0; at < width; at = end) {
            end = end_of_run(row, at, width);
            memset(entries + at, bins[bin_of(row[at])].entry, end - at);
        }
        if (sharpening)
            sharpen(row, entries, width, &palette, distance(0, 0x010101 * (uint32_t)sharpening));
    }
    Bytes plain = {(const char *)rows, count + height};
    Bytes png = png_of(arena, deflate(arena, plain, QUICK_LEVEL), width, height, &palette);
    return png.size < most_bytes
               ? png
               : png_of(arena, deflate(arena, plain, TIGHT_LEVEL), width, height, &palette);
}
