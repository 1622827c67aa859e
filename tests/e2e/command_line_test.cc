// What all commands share, and the command line against real servers.

#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "core/random/vector_target.h"
#include "core/simulation/cores.h"
#include "fmt/core.h"
#include "tests/support/files.h"
#include "tests/support/server.h"

namespace oddswright {
namespace {

using nlohmann::json;
using test::OutputOf;
using test::RefusalOf;
using testing::HasSubstr;
using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

json Untimed(const std::string& text) {
  json result = json::parse(text);
  result.erase("timing");
  return result;
}

const Words kPairs = {"pairs", "simulate", "--seed", "1", "--json"};

std::vector<Words> Simulations() {
  const Words run = {"--seed", "1", "--trials", "3000", "--json"};
  return {Words{"bingo", "simulate"} + run,   Words{"baccarat", "simulate"} + run,
          Words{"baccarat", "session"} + run, Words{"baccarat", "count"} + run,
          Words{"pairs", "simulate"} + run,   Words{"tray", "simulate", "--line", "0"} + run};
}

TEST(CommandLine, GivesTheSameJsonThroughAServerWhichCountsTheCalls) {
  const test::Server server;
  std::vector<Words> commands = Simulations();
  commands.insert(commands.end(), {{"bingo", "odds", "--cards", "50", "--json"},
                                   {"bingo", "cards", "--count", "9", "--seed", "1", "--json"},
                                   {"baccarat", "odds", "--json"},
                                   {"baccarat", "removal", "--json"},
                                   {"baccarat", "risk", "--rebate", "10%", "--json"},
                                   {"baccarat", "roads", "BBPTPPB", "--json"},
                                   {"pairs", "odds", "--json"},
                                   {"tray", "odds", "--line", "0", "--json"},
                                   {"pairs", "replay", "--seed", "1", "--trial", "5", "--json"},
                                   {"presets", "--json"}});
  for (const Words& command : commands) {
    EXPECT_EQ(Untimed(OutputOf(command + Words{"--server", server.address()})),
              Untimed(OutputOf(command)))
        << command[0] << " " << command[1];
  }
  EXPECT_EQ(server.Metric("oddswright_calls_total", {"\"OK\""}), commands.size());
  EXPECT_EQ(server.Metric("oddswright_call_duration_seconds_count", {"RunSimulation"}),
            Simulations().size());
  EXPECT_EQ(server.Metric("oddswright_trials_total", {"baccarat"}), 3000);
}

TEST(CommandLine, SimulatesAlikeOnAnyThreadsAndVectorTarget) {
  for (const Words& command : Simulations()) {
    const json expected = Untimed(OutputOf(command + Words{"--threads", "1"}));
    int threads = 2;
    for (const std::string& target : VectorTargets()) {
      threads = 9 - threads;
      const std::string result =
          test::Process("oddswright", command + Words{"--threads", std::to_string(threads)}, "",
                        {"ODDSWRIGHT_VECTOR_TARGET=" + target})
              .Wait()
              .out;
      EXPECT_EQ(json::parse(result)["timing"]["vectorTarget"], target);
      EXPECT_EQ(json::parse(result)["timing"]["threads"], std::min(threads, AvailableCores()));
      EXPECT_EQ(Untimed(result), expected) << command[0] << " on " << target;
    }
  }
}

TEST(CommandLine, MergesShardsAndResumesWhatIsMissing) {
  const json whole = Untimed(OutputOf(kPairs));
  Words files;
  for (const std::string index : {"2", "0", "1"}) {
    files.push_back(
        test::WriteScratchFile(index + ".json", OutputOf(kPairs + Words{"--shard", index + "/3"})));
  }
  EXPECT_EQ(Untimed(OutputOf(Words{"merge", "--json"} + files)), whole);
  EXPECT_THAT(RefusalOf({"merge", files[0], files[1], files[1]}), HasSubstr("0.json: it overlaps"));

  const std::string partial = test::ScratchPath("partial.json");
  EXPECT_THAT(OutputOf({"merge", files[0], files[1], "--output", partial}),
              HasSubstr("missing are trials 3333 to 6665"));
  EXPECT_EQ(Untimed(OutputOf({"pairs", "simulate", "--resume", partial, "--json"})), whole);
  EXPECT_THAT(RefusalOf({"baccarat", "simulate", "--resume", partial}),
              HasSubstr("holds a pairs simulation"));
}

TEST(CommandLine, AnInterruptStopsTheServersWorkAndPrintsWhatWasDone) {
  const test::Server server({"--cores", "1"});
  for (const int signal : {SIGINT, SIGTERM}) {
    const double before = server.Metric("oddswright_trials_total");
    test::Process command("oddswright",
                          kPairs + Words{"--trials", "1e13", "--server", server.address()});
    test::WaitUntil([&] { return server.Metric("oddswright_trials_total") > before + 2e7; });
    command.Signal(signal);
    const test::Finished finished = command.Wait();
    EXPECT_EQ(finished.exit_code, 130);
    EXPECT_EQ(json::parse(finished.out)["stopReason"], "STOP_REASON_INCOMPLETE");
    EXPECT_THAT(finished.err, HasSubstr("INCOMPLETE"));
    test::WaitUntil([&] { return server.Metric("oddswright_simulations") == 0; });
  }
}

TEST(CommandLine, ATimeoutKeepsACheckpoint) {
  const test::Finished finished =
      test::Oddswright({"pairs", "simulate", "--trials", "1e13", "--timeout", "1"});
  EXPECT_EQ(finished.exit_code, 1);
  EXPECT_THAT(finished.out, HasSubstr("INCOMPLETE"));
  EXPECT_THAT(finished.err, HasSubstr("--resume " + test::ScratchPath("oddswright-")));
}

TEST(CommandLine, ARunThatIsKilledOutrightLeavesItsOutputToResume) {
  const std::filesystem::path folder = test::ScratchPath("killed");
  std::filesystem::create_directory(folder);
  const std::string output = folder / "run.json";
  test::Process command("oddswright",
                        kPairs + Words{"--trials", "1e13", "--threads", "1", "--output", output});
  test::WaitUntil([&] { return std::filesystem::exists(output); });
  command.Signal(SIGKILL);
  command.Wait();
  const json saved = json::parse(test::ReadFile(output));
  EXPECT_NE(saved["completedTrials"], "0");
  EXPECT_EQ(json::parse(OutputOf({"merge", output, "--json"}))["completedTrials"],
            saved["completedTrials"]);
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
}

TEST(CommandLine, AStoppedRunIsKeptThoughItsPipeAndTemporaryFolderAreGone) {
  const std::filesystem::path folder = test::ScratchPath("piped");
  std::filesystem::create_directory(folder);
  const std::string line = fmt::format(
      "cd '{}' && TMPDIR=/no/such/folder '{}' pairs simulate --trials 1e13 --timeout 0.5 --json "
      "2>err | true",
      folder.string(), test::ProgramPath("oddswright"));
  // NOLINTNEXTLINE(bugprone-command-processor,concurrency-mt-unsafe)
  ASSERT_EQ(std::system(line.c_str()), 0);
  const std::string said = test::ReadFile(folder / "err");
  const size_t name = said.find("oddswright-", said.find("--resume"));
  ASSERT_NE(name, std::string::npos) << said;
  EXPECT_THAT(OutputOf({"merge", folder / said.substr(name, said.find('\n', name) - name)}),
              HasSubstr("INCOMPLETE"));
}

TEST(CommandLine, FlagsChangeARequestFile) {
  const json result =
      json::parse(OutputOf({"pairs", "simulate", "--trials", "1,000", "--request", "-", "--json"},
                           R"({"seed": 7, "trials": 5})"));
  EXPECT_EQ(result["seed"], "7");
  EXPECT_EQ(result["completedTrials"], "1000");
}

TEST(CommandLine, NamesBadUsage) {
  EXPECT_THAT(RefusalOf({}), HasSubstr("one of bingo, baccarat, pairs, tray, merge, presets"));
  EXPECT_THAT(RefusalOf({"pairs", "odds", "--colour"}), HasSubstr("--colour"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--trials", "1.5"}),
              HasSubstr("--trials: \"1.5\" is not a whole number"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--trials", "1,5"}), HasSubstr("not a whole number"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--trials=-1"}), HasSubstr("negative"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--threads", "4294967297"}), HasSubstr("too large"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--seed", "2"}), HasSubstr("--seed"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--shard", "3"}), HasSubstr("write I/N"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--output", "no/such/folder"}),
              HasSubstr("cannot be written"));
  EXPECT_THAT(RefusalOf({"merge", "-"}, "{}"), HasSubstr("no checkpoint"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--timeout", "nan"}), HasSubstr("--timeout"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--tls"}), HasSubstr("--server: it is missing"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--precision-of", "mean-score"}), HasSubstr("no precision"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--rules-file", "mine", "--output", "./mine"}),
              HasSubstr("also given as --rules-file"));
  EXPECT_THAT(RefusalOf(kPairs + Words{"--html", "both", "--output", "both"}),
              HasSubstr("overwritten"));
  EXPECT_THAT(RefusalOf({"bingo", "cards", "--json", "--output", "a.csv"}),
              HasSubstr("--json does not"));
}

TEST(Tour, VisitsTheThreeServices) {
  const test::Server probability({}, "oddswright-probability");
  const test::Server simulation({}, "oddswright-simulation");
  const test::Server roadmap({}, "oddswright-roadmap");
  const test::Finished tour =
      test::Process("oddswright-tour",
                    {probability.address(), simulation.address(), roadmap.address()})
          .Wait();
  EXPECT_EQ(tour.exit_code, 0) << tour.err;
  for (const char* figure :
       {"8491934/205275", "1.0579%", "6.221883386", "200000000 games", "  BPBPBP"}) {
    EXPECT_THAT(tour.out, HasSubstr(figure));
  }
}

}  // namespace
}  // namespace oddswright
