#include "tests/support/files.h"

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace oddswright::test {
namespace {

struct ScratchFolder {
  ScratchFolder() {
    if (mkdtemp(path.data()) == nullptr) throw std::runtime_error("cannot create " + path);
  }
  ~ScratchFolder() { std::filesystem::remove_all(path); }

  std::string path = std::filesystem::temp_directory_path() / "oddswright-test-XXXXXX";
};

}  // namespace

std::string TestFilePath(const std::string& name) { return ODDSWRIGHT_TESTS_DIR "/" + name; }

std::string ReadTestFile(const std::string& name) { return ReadFile(TestFilePath(name)); }

std::string ScratchPath(const std::string& name) {
  static const ScratchFolder folder;
  return folder.path + "/" + name;
}

std::string WriteScratchFile(const std::string& name, const std::string& bytes) {
  std::string path = ScratchPath(name);
  std::ofstream(path, std::ios::binary) << bytes;
  return path;
}

std::string ReadFile(const std::string& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot open " + path);
  std::ostringstream bytes;
  bytes << file.rdbuf();
  return bytes.str();
}

}  // namespace oddswright::test
