/* A POP3 inbox. The contracts are those of inbox.h. */
#ifndef HERALD_MAIL_TRANSPORT_POP3_H
#define HERALD_MAIL_TRANSPORT_POP3_H

#include "mail/inbox.h"
#include "mail/transport/url.h"

bool pop3_fetch(Arena *arena, const Transport *transport, const Url *url, const InboxSink *sink,
                Failure *failure);
bool pop3_probe(Arena *arena, const Transport *transport, const Url *url, Failure *failure);

#endif
