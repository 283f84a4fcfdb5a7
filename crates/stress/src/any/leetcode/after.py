def __run_solution__():
    import json, sys

    arguments = [json.loads(line) for line in sys.__stdin__]
    result = Solution().METHOD(*arguments)
    answer = arguments[0] if result is None and arguments else result
    sys.__stdout__.write(json.dumps(answer, separators=(",", ":"), default=list, ensure_ascii=False) + "\n")


__run_solution__()
