oddswright_library(io PUBLIC oddswright_api
                   PRIVATE oddswright_base absl::cleanup absl::strings ICU::uc ${CSV_LIBRARY}
                           $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
file(GLOB readers CONFIGURE_DEPENDS */*.cc)
target_sources(oddswright_io PRIVATE ${readers})
oddswright_publish(oddswright_io AS io)
