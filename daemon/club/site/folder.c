#include "daemon/club/site/folder.h"

#include "base/os/file.h"
#include "daemon/letters/reply_keys.h"
#include "daemon/letters/viewpoint.h"

#include <string.h>
#include <unistd.h>

static const char marker[] = ".herald-site";
static const char folders[] = "games leagues finished";
static const char files[] = "index.html ratings.html leagues.html finished.html style.css";

bool site_check_folder(Arena *arena, const char *path, Failure *failure)
{
    if (file_exists(path_join(arena, path, "herald.conf")))
        return FAIL(failure, FAILURE_CREATE,
                    "%s is a home, which is full of secrets: give the site a folder of its own",
                    path);
    if (file_exists(path) && access(path, W_OK | X_OK) != 0)
        return FAIL(failure, FAILURE_CREATE, "%s is not a folder that this user can write in",
                    path);
    if (file_exists(path_join(arena, path, marker)))
        return true;
    LIST_EACH (const char *, name,
               str_words(arena, str_printf(arena, "%s %s", files, folders), " "))
        if (file_exists(path_join(arena, path, *name)))
            return FAIL(failure, FAILURE_CREATE,
                        "%s has a %s that Herald did not write: give the site a folder of its own",
                        path, *name);
    return true;
}

bool site_open(Site *site, const Office *office, const char *path)
{
    Arena *arena = office->arena;
    Failure *failure = office->failure;
    *site = (Site){office, path};
    if (!site_check_folder(arena, path, failure) || !folder_publish(path, failure) ||
        !file_publish(path_join(arena, path, marker),
                      str_bytes("Herald keeps the club's site in this folder.\n"), failure))
        return false;
    LIST_EACH (const char *, folder, str_words(arena, folders, " "))
        folder_publish(path_join(arena, path, *folder), failure);
    return !failed(failure);
}

static const char *path_of(const Site *site, const char *name)
{
    return path_join(site->office->arena, site->path, name);
}

bool site_has(const Site *site, const char *name)
{
    return file_exists(path_of(site, name));
}

static bool is_in_address(char c)
{
    return is_letter(c) || is_digit(c) || c & 0x80 || (c && strchr("._%+-", c));
}

/* Herald's own stays, so that a host's template can give it. */
static const char *without_addresses(const Office *office, const char *text)
{
    Arena *arena = office->arena;
    Text kept = {.arena = arena};
    for (const char *sign; (sign = strchr(text, '@'));) {
        const char *start = sign, *end = sign + 1;
        while (start > text && is_in_address(start[-1]))
            start--;
        while (is_in_address(*end))
            end++;
        while (end[-1] == '.')
            end--;
        const char *word = str_slice(arena, start, (size_t)(end - start));
        /* A semicolon ends the quotation mark of "ann lee"@example.org. */
        bool hidden = (start < sign || (sign > text && sign[-1] == ';')) &&
                      strchr(word + (sign - start), '.') && !str_eq(word, office->config->address);
        text_add_bytes(&kept, text, (size_t)(start - text));
        text_add(&kept, hidden ? "&hellip;" : word);
        text = end;
    }
    text_add(&kept, text);
    return text_string(&kept);
}

void site_put_picture(const Site *site, const char *name, Bytes png)
{
    if (!failed(site->office->failure))
        file_publish(path_of(site, name), png, site->office->failure);
}

void site_put_page(const Site *site, const char *name, const char *html)
{
    const Office *office = site->office;
    if (!failed(office->failure))
        file_publish(path_of(site, name),
                     str_bytes(keys_blanked(office, without_addresses(office, html))),
                     office->failure);
}

void site_put_rendered(const Site *site, const char *name, const char *section, const Json *values)
{
    Arena *arena = site->office->arena;
    Renderer renderer = renderer_for(site->office, NULL, (Reader){ROLE_MEMBER, SEAT_NOBODY, NULL});
    json_add(arena, renderer.values, "root:s page:s", strchr(name, '/') ? "../" : "", section);
    site_put_page(site, name,
                  render_text(&renderer, str_printf(arena, "html/site:%s", section), values));
}

void site_remove(const Site *site, const char *name)
{
    file_remove(path_of(site, name), site->office->failure);
}

Strings site_files(const Site *site, const char *folder)
{
    Strings names = {0};
    folder_list(site->office->arena, path_of(site, folder), &names, site->office->failure);
    LIST_REMOVE_IF(const char *, name, names,
                   !str_ends(*name, ".html") && !str_ends(*name, ".png"));
    return names;
}
