oddswright_test(e2e Oddswright::embedded oddswright_stubs oddswright_descriptors)
add_dependencies(e2e_test oddswright oddswright-server oddswright-probability oddswright-simulation
                 oddswright-roadmap oddswright-tour)
