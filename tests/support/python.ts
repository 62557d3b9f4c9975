import { loadPyodide } from "pyodide";

const HARNESS = `
import builtins, io, json, os, sys, tempfile, types
sys.modules["tkinter"] = types.ModuleType("tkinter")
def run(source, job):
    job = json.loads(job)
    os.chdir(tempfile.mkdtemp())
    for name, text in job["files"].items():
        open(name, "w", newline="").write(text)
    def ask(prompt):
        print(prompt + job["typed"][0])
        return job["typed"].pop(0)
    module = {"input": ask, "__name__": "solution"}
    exec(source, module)
    results = []
    for args in job["calls"]:
        sys.stdout = io.StringIO()
        value = module[job["name"]](*args)
        results.append({"value": value, "args": args, "output": sys.stdout.getvalue(),
            "files": {name: open(name, newline="").read() for name in os.listdir()}})
    return json.dumps(results)
run`;

const run = (await loadPyodide()).runPython(HARNESS);

export async function runPython(
  source,
  name,
  calls,
  { typed = [], files = {} },
) {
  return JSON.parse(run(source, JSON.stringify({ name, calls, typed, files })));
}
