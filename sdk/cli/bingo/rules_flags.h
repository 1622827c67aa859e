// The flags that the bingo commands share. Each takes a function that finds its part of the
// request, since --request replaces the parts.

#pragma once

#include <functional>
#include <string>

#include "oddswright/v1/bingo.pb.h"

namespace oddswright::v1 {
class BingoPrize;
}

namespace oddswright::cli {

class Command;

// --balls, --free-cell, --no-free-cell and --ticket-columns.
void AddFormatFlags(Command& command, const std::function<v1::BingoFormat&()>& format);

// --pattern, --pattern-file, --rotate, --anywhere and --at-least. Pictures in several --pattern
// flags are the shapes of one pattern.
void AddPatternFlags(Command& command, const std::function<v1::BingoPattern&()>& pattern);

// The same flags, but each --pattern or --pattern-file is one stage of a game.
using BingoStages = google::protobuf::RepeatedPtrField<v1::BingoPattern>;
void AddStageFlags(Command& command, const std::function<BingoStages&()>& stages);

// --prize, for each of which add_prize gives a new message, and --price.
void AddPrizeFlags(Command& command, const std::function<v1::BingoPrize&()>& add_prize,
                   const std::function<void(std::string)>& set_price);

}  // namespace oddswright::cli
