#pragma once

#include <string>

namespace oddswright::test {

// The path and the bytes of a file, named from the tests folder.
std::string TestFilePath(const std::string& name);
std::string ReadTestFile(const std::string& name);

// Writes a file in a folder that is removed when the test program ends, and returns its path.
std::string WriteScratchFile(const std::string& name, const std::string& bytes);
std::string ScratchPath(const std::string& name);

std::string ReadFile(const std::string& path);

}  // namespace oddswright::test
