# What both ends of a call must agree on. The client links this, and nothing else of the services.
oddswright_library(wire PUBLIC oddswright_base oddswright_proto)
