import graphlib

import grimp


def test_no_module_imports_another_that_imports_it():
    graph = grimp.build_graph("publisher", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules - {"publisher"}}
    assert len(list(graphlib.TopologicalSorter(imports).static_order())) == len(graph.modules)
