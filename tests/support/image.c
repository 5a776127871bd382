#include "tests/support/image.h"

#include <png.h>

enum { MOST_BYTES = 80000, GREY_STEP = 60 };

Image decoded(Bytes png)
{
    png_image file = {.version = PNG_IMAGE_VERSION};
    assert_in_range(png.size, 1, MOST_BYTES - 1);
    assert_true(png_image_begin_read_from_memory(&file, png.data, png.size));
    file.format = PNG_FORMAT_GRAY;
    Image image = {(int)file.width, (int)file.height,
                   NEW_ARRAY(arena, uint8_t, (size_t)file.width * file.height)};
    assert_true(png_image_finish_read(&file, NULL, image.grey, 0, NULL));
    return image;
}

Changes changes(Image a, Image b)
{
    assert_int_equal(a.width, b.width);
    int64_t count = 0, x = 0, y = 0;
    for (int i = 0; i < a.width * (a.height < b.height ? a.height : b.height); i++) {
        if (a.grey[i] - b.grey[i] < GREY_STEP && b.grey[i] - a.grey[i] < GREY_STEP)
            continue;
        count++;
        x += i % a.width;
        y += i / a.width;
    }
    return count ? (Changes){(int)count, (int)(x / count), (int)(y / count)} : (Changes){0};
}

void assert_all_differ(const Image *images, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < i; j++)
            if (changes(images[i], images[j]).count < 20)
                fail_msg("pictures %zu and %zu are alike", j, i);
}
