// The whole SDK but for the file readers, which are under oddswright/io.

#pragma once

#include "oddswright/bingo_room.h"
#include "oddswright/client.h"
#include "oddswright/embedded.h"
#include "oddswright/messages.h"
#include "oddswright/remote.h"
#include "oddswright/table_session.h"
