#include "report/picture/palette_png.h"

#include <limits.h>
#include <math.h>
#include <png.h>

enum { BINS = 1 << 15, MOST_COLOURS = 256 };

/* The colours that agree in the top five bits of each channel. */
typedef struct {
    uint32_t colour; /* the one that most of its pixels have, if any does */
    int64_t lead, pixels;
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

static Bins count_colours(Arena *arena, Bin *bins, const uint32_t *pixels, size_t count)
{
    Bins used = {0};
    for (size_t at = 0, end = 0; at < count; at = end) {
        while (end < count && pixels[end] == pixels[at])
            end++;
        int64_t run = (int64_t)(end - at);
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

Bytes palette_png(Arena *arena, cairo_surface_t *surface, size_t colours, int sharpening)
{
    cairo_surface_flush(surface);
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)cairo_image_surface_get_width(surface),
                       .height = (png_uint_32)cairo_image_surface_get_height(surface),
                       .format = PNG_FORMAT_RGB_COLORMAP};
    /* Rows of four-byte pixels need no padding. */
    const uint32_t *pixels = (const void *)cairo_image_surface_get_data(surface);
    size_t count = (size_t)image.width * image.height;
    Bin *bins = NEW_ARRAY(arena, Bin, BINS);
    Palette palette = choose_palette(count_colours(arena, bins, pixels, count), colours);
    uint8_t *entries = NEW_ARRAY(arena, uint8_t, count);
    for (size_t i = 0; i < count; i++)
        entries[i] = bins[bin_of(pixels[i])].entry;
    if (sharpening)
        sharpen(pixels, entries, count, &palette, distance(0, 0x010101 * (uint32_t)sharpening));
    image.colormap_entries = (png_uint_32)palette.count;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    char *png = NEW_ARRAY(arena, char, size);
    bool written = png_image_write_to_memory(&image, png, &size, 0, entries, 0, palette.rgb);
    return (Bytes){png, written ? size : 0};
}
