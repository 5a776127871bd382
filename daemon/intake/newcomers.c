#include "daemon/intake/newcomers.h"

#include "base/unicode.h"
#include "daemon/club/admission.h"
#include "db/club/contests.h"

#include <string.h>

enum { MOST_READ = 2000, MOST_WORDS_OF_A_NAME = 4 };

/* "JOIN", "Join the club" or "JOIN AS Ann Lee", but not "Join our webinar". Returns the name, which
 * may be empty, or NULL. */
static const char *command_in(Arena *arena, Strings words)
{
    size_t at = words.count && str_among(words.items[0], "please re");
    if (at == words.count || !str_among(words.items[at++], "join"))
        return NULL;
    if (at + 1 < words.count && str_among(words.items[at], "the your this") &&
        str_among(words.items[at + 1], "club"))
        at++;
    while (at < words.count && str_among(words.items[at], "club herald please request as"))
        at++;
    while (words.count > at && str_among(words.items[words.count - 1], "please pls thanks"))
        words.count--;
    if (words.count - at > MOST_WORDS_OF_A_NAME ||
        (at < words.count &&
         str_among(words.items[at],
                   "our us now today me my a an the this for in with free thousands")))
        return NULL;
    return str_join(arena, (Strings){words.items + at, words.count - at, 0}, " ");
}

/* "Can I join?", "I'd like to become a member" or "Please add me to the club". */
static bool is_wish(Arena *arena, const char *line)
{
    static const char *const wishes[] = {" to join ",         " i join ",      " please join ",
                                         " become a member ", " be a member ", " i sign up ",
                                         " to sign up "};
    const char *said = str_printf(
        arena, " %s ", str_join(arena, str_words(arena, str_lower(arena, line), " ,.:;?!*"), " "));
    bool of_himself = strstr(said, " i ") || strstr(said, " i'd ") || strstr(said, " id "),
         invites =
             strstr(said, " you to ") || strstr(said, " join our ") || strstr(said, " join us ");
    for (size_t i = 0; i < COUNT_OF(wishes); i++)
        if (of_himself && !invites && strstr(said, wishes[i]))
            return true;
    return strstr(said, " add me to the club ") || strstr(said, " sign me up ");
}

bool newcomer_asks(const Office *office, const char *from, const Mail *mail)
{
    Arena *arena = office->arena;
    if (!*from || mail->obstacle == MAIL_TOO_LARGE ||
        !office_address(office, from, &(Failure){.arena = arena}))
        return false;
    const char *typed = mail->typed ? mail->typed : "";
    typed = unicode_clean(arena, (Bytes){typed, strnlen(typed, MOST_READ)});
    const char *name = NULL,
               *text =
                   unicode_plain(arena, str_printf(arena, "%s\n%s", typed, mail->headers.subject));
    bool wishes = false;
    LIST_EACH (const char *, line, str_words(arena, text, "\n")) {
        Strings words = str_words(arena, str_without_end(arena, *line, " .!*"), " ,:;?!*");
        const char *named = command_in(arena, words);
        name = named && (!name || !*name) ? named : name;
        wishes |= is_wish(arena, *line);
    }
    if (name || wishes)
        admission_ask(office, &(Application){from,
                                             name && *name && !db_contest_named(office->db, name)
                                                 ? name
                                                 : mail->headers.from_name,
                                             str_join(arena, str_words(arena, typed, " \n"), " ")});
    return name || wishes;
}
