// Every message of the API.

#pragma once

#include "oddswright/v1/probability_service.pb.h"
#include "oddswright/v1/roadmap_service.pb.h"
#include "oddswright/v1/simulation_service.pb.h"
