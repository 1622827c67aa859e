# cmake [-DFOLDER=...] -DOUTPUT=... -P embed_assets.cmake
# writes the EmbeddedAssets() of gateway/assets.h, which holds the folder's files.

if(FOLDER)
  file(GLOB_RECURSE paths RELATIVE ${FOLDER} ${FOLDER}/*)
endif()
foreach(path IN LISTS paths)
  file(READ ${FOLDER}/${path} bytes HEX)
  string(REGEX REPLACE ".." "\\\\x\\0" bytes "${bytes}")
  string(APPEND assets "      Asset{\"/${path}\", \"${bytes}\"sv},\n")
endforeach()
list(LENGTH paths count)

file(WRITE ${OUTPUT} "#include <array>

#include \"web/gateway/assets.h\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

using namespace std::string_view_literals;

std::span<const oddswright::web::Asset> oddswright::web::EmbeddedAssets() {
  static constexpr std::array<Asset, ${count}> kAssets = {
${assets}  };
  return kAssets;
}
")
