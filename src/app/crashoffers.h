#pragma once

#include "recordings.h"

/// Offers each history that a crashed or killed run left behind: to open, save or delete it.
void offerLeftHistories(Recordings &recordings, Notices &notices);
