// Real processes, for the tests of the command line and the servers.

#pragma once

#include <sys/types.h>

#include <string>
#include <vector>

namespace oddswright::test {

struct Finished {
  int exit_code = -1;  // The negated signal, if one ended it.
  std::string out;
  std::string err;
};

std::string ProgramPath(const std::string& program);

// One of this project's programs, running. It is killed if it outlives this object or the test.
class Process {
 public:
  // `environment` holds NAME=VALUE strings, beside those that the test has.
  Process(const std::string& program, const std::vector<std::string>& arguments,
          const std::string& input = "", const std::vector<std::string>& environment = {});
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  pid_t id() const { return id_; }
  void Signal(int signal) const;

  // Returns once it has stopped, as on SIGSTOP.
  void Freeze() const;

  // What it has written so far.
  std::string Out() const;
  std::string Err() const;

  bool Running();
  Finished Wait();

 private:
  void Reap(int options);

  std::string files_;
  pid_t id_;
  bool running_ = true;
  int exit_code_ = -1;
};

// The arguments of a line in which none holds a space.
std::vector<std::string> WordsOf(const std::string& line);

// Runs the command line to its end.
Finished Oddswright(const std::vector<std::string>& arguments, const std::string& input = "");

// Its standard output; the test fails unless it exits with 0.
std::string OutputOf(const std::vector<std::string>& arguments, const std::string& input = "");

// Its standard error; the test fails unless it exits with 2, for bad input, and prints no answer.
std::string RefusalOf(const std::vector<std::string>& arguments, const std::string& input = "");

}  // namespace oddswright::test
