/* The package and the man pages take theirs from `herald --version`. */
#ifndef HERALD_HOME_VERSION_H
#define HERALD_HOME_VERSION_H

#define HERALD_VERSION "2.0.0"

#endif
