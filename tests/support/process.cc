#include "tests/support/process.h"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <iterator>
#include <sstream>
#include <stdexcept>

#include "tests/support/files.h"

namespace oddswright::test {
namespace {

std::vector<char*> Pointers(std::vector<std::string>& strings) {
  std::vector<char*> pointers(strings.size() + 1);
  for (size_t i = 0; i < strings.size(); ++i) pointers[i] = strings[i].data();
  return pointers;
}

}  // namespace

Process::Process(const std::string& program, const std::vector<std::string>& arguments,
                 const std::string& input, const std::vector<std::string>& environment) {
  static std::atomic<int> count = 0;
  const std::string name = "process-" + std::to_string(++count);
  files_ = ScratchPath(name);
  const std::vector<std::string> streams = {WriteScratchFile(name + ".in", input),
                                            WriteScratchFile(name + ".out", ""),
                                            WriteScratchFile(name + ".err", "")};
  std::vector<std::string> words = {ProgramPath(program)};
  words.insert(words.end(), arguments.begin(), arguments.end());
  std::vector<std::string> variables = environment;
  variables.push_back("TMPDIR=" + ScratchPath(""));
  for (char** variable = environ; *variable != nullptr; ++variable) {
    if (!std::string_view(*variable).starts_with("ODDSWRIGHT_")) variables.emplace_back(*variable);
  }
  const std::vector<char*> argv = Pointers(words);
  const std::vector<char*> envp = Pointers(variables);

  id_ = vfork();  // NOLINT(bugprone-unsafe-functions): fork would run gRPC's handlers.
  if (id_ < 0) throw std::runtime_error("cannot start " + program);
  if (id_ > 0) return;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int stream = 0; stream < 3; ++stream)
    dup2(open(streams[stream].c_str(), O_RDWR | O_CLOEXEC), stream);
  execve(argv[0], argv.data(), envp.data());
  _exit(127);
}

Process::~Process() {
  Signal(SIGKILL);
  Reap(0);
}

void Process::Signal(int signal) const {
  if (running_) kill(id_, signal);
}

std::string Process::Out() const { return ReadFile(files_ + ".out"); }

std::string Process::Err() const { return ReadFile(files_ + ".err"); }

bool Process::Running() {
  Reap(WNOHANG);
  return running_;
}

void Process::Freeze() const {
  Signal(SIGSTOP);
  TEMP_FAILURE_RETRY(waitpid(id_, nullptr, WUNTRACED));
}

Finished Process::Wait() {
  Reap(0);
  return {exit_code_, Out(), Err()};
}

void Process::Reap(int options) {
  int status = 0;
  if (!running_ || TEMP_FAILURE_RETRY(waitpid(id_, &status, options)) != id_) return;
  running_ = false;
  exit_code_ = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

std::string ProgramPath(const std::string& program) {
  return ODDSWRIGHT_PROGRAMS_DIR "/" + program;
}

std::vector<std::string> WordsOf(const std::string& line) {
  std::istringstream stream(line);
  return {std::istream_iterator<std::string>(stream), {}};
}

Finished Oddswright(const std::vector<std::string>& arguments, const std::string& input) {
  return Process("oddswright", arguments, input).Wait();
}

std::string OutputOf(const std::vector<std::string>& arguments, const std::string& input) {
  const Finished finished = Oddswright(arguments, input);
  EXPECT_EQ(finished.exit_code, 0) << finished.err;
  return finished.out;
}

std::string RefusalOf(const std::vector<std::string>& arguments, const std::string& input) {
  const Finished finished = Oddswright(arguments, input);
  EXPECT_EQ(finished.exit_code, 2) << finished.err;
  EXPECT_EQ(finished.out, "");
  return finished.err;
}

}  // namespace oddswright::test
