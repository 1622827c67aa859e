#include "sdk/cli/roads/history_flags.h"

#include "base/errors.h"
#include "base/text.h"

namespace oddswright::cli {

void AddHistoryFlags(Command& command, io::HistoryOptions& options) {
  command.Option<std::string>("--codes", "MAP",
                              "What the file's digits or colours mean: 1=B,2=P,3=T or R=B,B=P,G=T",
                              [&options](std::string codes) { options.codes = std::move(codes); });
  command.Flag("--newest-first", "The latest hand is listed first",
               [&options] { options.newest_first = true; });
  command.Flag("--one-shoe", "It is all one shoe, however its lines are broken",
               [&options] { options.one_shoe = true; });
  command.Option<std::string>("--shoes", "across|down",
                              "In a grid of results, whether a shoe is a row or a column",
                              [&options](const std::string& way) -> absl::Status {
                                using enum io::HistoryOptions::Shoes;
                                if (way != "across" && way != "down")
                                  return InvalidField("", Quoted(way) + " is not across or down");
                                options.shoes = way == "down" ? kDown : kAcross;
                                return absl::OkStatus();
                              });
}

void AddPatternFlags(Command& command, const std::function<v1::PatternMinimums*()>& minimums) {
  command.Option<int>("--min-dragon", "N", "The shortest streak that is a dragon (default 4)",
                      [minimums](int n) { minimums()->set_dragon(n); });
  command.Option<int>("--min-single-jump", "N", "The fewest streaks in a single jump (default 4)",
                      [minimums](int n) { minimums()->set_single_jump(n); });
  command.Option<int>("--min-double-jump", "N", "The fewest streaks in a double jump (default 4)",
                      [minimums](int n) { minimums()->set_double_jump(n); });
  command.Option<int>("--min-one-hall", "N", "The fewest in one hall, two rooms (default 4)",
                      [minimums](int n) { minimums()->set_one_hall_two_rooms(n); });
}

void AddLogFlags(Command& command, LogFile& log) {
  command
      .Option<std::string>("FILE", "FILE",
                           "The log: results, or hands and cards; as text, JSON or .xlsx",
                           [&log](std::string path) { log.path = std::move(path); })
      .Required();
  AddHistoryFlags(command, log.options);
}

}  // namespace oddswright::cli
