#include "mail/transport/imap_session.h"

#include "base/unicode.h"
#include "mail/transport/encoding.h"
#include "mail/transport/folder.h"

static bool has_flag(const struct mailimap_mailbox_list *entry, const char *names)
{
    clist *flags = entry->mb_flag ? entry->mb_flag->mbf_oflags : NULL;
    CLIST_EACH (cell, flags) {
        const struct mailimap_mbx_list_oflag *flag = cell->data;
        if (flag->of_flag_ext && str_among(flag->of_flag_ext, names))
            return true;
    }
    return false;
}

static bool holds_mail(const struct mailimap_mailbox_list *entry)
{
    const struct mailimap_mbx_list_flags *flags = entry->mb_flag;
    return !(flags && flags->mbf_type == MAILIMAP_MBX_LIST_FLAGS_SFLAG &&
             flags->mbf_sflag == MAILIMAP_MBX_LIST_SFLAG_NOSELECT) &&
           !has_flag(entry, "NonExistent");
}

static void learn_prefix(ImapSession *session)
{
    struct mailimap_namespace_data *spaces = NULL;
    session->prefix = "";
    if (!imap_offers(session, "NAMESPACE") ||
        !imap_ok(session, mailimap_namespace(session->imap, &spaces)))
        return;
    clistiter *first = spaces->ns_personal ? clist_begin(spaces->ns_personal->ns_data_list) : NULL;
    if (first)
        session->prefix =
            str_copy(session->arena, ((struct mailimap_namespace_info *)first->data)->ns_prefix);
    mailimap_namespace_data_free(spaces);
}

bool imap_list_folders(ImapSession *session, Failure *failure)
{
    Arena *arena = session->arena;
    learn_prefix(session);
    clist *entries = NULL;
    if (!imap_check(session, mailimap_list(session->imap, "", "*", &entries), failure,
                    "cannot list the folders", "check that IMAP is switched on for this mailbox"))
        return false;
    session->delimiter = "/";
    CLIST_EACH (cell, entries) {
        const struct mailimap_mailbox_list *entry = cell->data;
        if (entry->mb_delimiter && str_eq_any_case(entry->mb_name, "INBOX"))
            session->delimiter = str_slice(arena, &entry->mb_delimiter, 1);
        if (holds_mail(entry))
            LIST_PUSH(arena, session->folders,
                      (ImapFolder){str_copy(arena, entry->mb_name), has_flag(entry, "Junk Spam")});
    }
    if (entries)
        mailimap_list_result_free(entries);
    return true;
}

static const char *spelling(const ImapSession *session, const char *prefix, const char *name)
{
    Arena *arena = session->arena;
    name = str_replace(arena, encode_folder(arena, name), "/", session->delimiter);
    return str_starts_any_case(name, prefix) ? name : str_printf(arena, "%s%s", prefix, name);
}

/* Where a server that does not tell its namespace may keep the folders. */
static const char *below_inbox(const ImapSession *session, const char *name)
{
    return spelling(session, str_printf(session->arena, "INBOX%s", session->delimiter), name);
}

const char *imap_find_folder(const ImapSession *session, const char *name)
{
    if (str_eq_any_case(name, "INBOX"))
        return "INBOX";
    /* The last is for a name copied from a failure, in the server's own spelling. */
    const char *spellings[] = {spelling(session, "", name),
                               spelling(session, session->prefix, name), below_inbox(session, name),
                               name};
    bool (*const comparisons[])(const char *, const char *) = {str_eq, str_eq_any_case};
    for (size_t way = 0; way < COUNT_OF(comparisons); way++)
        for (size_t i = 0; i < COUNT_OF(spellings); i++)
            LIST_EACH (ImapFolder, folder, session->folders)
                if (comparisons[way](folder->name, spellings[i]))
                    return folder->name;
    return NULL;
}

const char *imap_make_folder(ImapSession *session, const char *name, Failure *failure)
{
    const char *folder = imap_find_folder(session, name);
    if (folder)
        return folder;
    folder = spelling(session, session->prefix, name);
    int result = mailimap_create(session->imap, folder);
    if (!imap_ok(session, result) && !imap_offers(session, "NAMESPACE")) {
        folder = below_inbox(session, name);
        result = mailimap_create(session->imap, folder);
    }
    if (!imap_check(session, result, failure,
                    str_printf(session->arena, "cannot make the folder %s", name),
                    "make it in a mail program, or set handled_folder to one that exists"))
        return NULL;
    /* Mail programs show only subscribed folders. A refusal does no harm. */
    imap_ok(session, mailimap_subscribe(session->imap, folder));
    LIST_PUSH(session->arena, session->folders, (ImapFolder){.name = folder});
    return folder;
}

const char *imap_inbox(const ImapSession *session)
{
    const char *name = session->wire->url.path, *found = imap_find_folder(session, name);
    return found ? found : spelling(session, session->prefix, name);
}

static const char *find_junk(const ImapSession *session, const char *setting)
{
    if (setting)
        return *setting ? imap_find_folder(session, setting) : NULL;
    LIST_EACH (ImapFolder, folder, session->folders)
        if (folder->is_junk)
            return folder->name;
    Strings names = folder_junk_names(session->arena);
    const char *found = NULL;
    for (size_t i = 0; i < names.count && !found; i++)
        found = imap_find_folder(session, names.items[i]);
    return found;
}

const char *imap_junk(const ImapSession *session)
{
    const Transport *transport = session->wire->transport;
    const char *junk = find_junk(session, transport->junk_folder);
    bool taken = str_eq(junk, imap_inbox(session)) ||
                 str_eq(junk, imap_find_folder(session, folder_handled(transport)));
    return taken ? NULL : junk;
}

const char *imap_folders_told(const ImapSession *session)
{
    Text text = {.arena = session->arena};
    LIST_EACH (ImapFolder, folder, session->folders)
        text_printf(&text, "%s%s", text.size ? ", " : "the server has ", folder->name);
    return text.size ? unicode_one_line(session->arena, text_string(&text), 300)
                     : "the server lists no folder";
}

bool imap_select(ImapSession *session, const char *folder, ImapAccess access, Failure *failure)
{
    int result = access == IMAP_TO_READ ? mailimap_examine(session->imap, folder)
                                        : mailimap_select(session->imap, folder);
    return imap_ok(session, result) ||
           imap_check(session, result, failure,
                      str_printf(session->arena, "cannot open the folder %s", folder),
                      imap_folders_told(session));
}
