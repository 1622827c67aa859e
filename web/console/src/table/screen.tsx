import "./table.css";
import "./roads.css";
import type { Screen } from "#frame/screen";
import { useQuestion } from "#frame/state/address";
import { Segments } from "#frame/ui/inputs";
import { Audit } from "./audit";
import { LiveTable } from "./live_table";
import { words } from "./words";

function View() {
  const w = words();
  const job = useQuestion({ job: "live" }).bind("job");
  return (
    <div class="table-screen">
      <Segments
        label={w.title}
        {...job}
        options={[
          ["live", w.live],
          ["audit", w.audit],
        ]}
      />
      {job.value === "audit" ? <Audit /> : <LiveTable />}
    </div>
  );
}

export const screen: Screen = { path: "table", order: 40, title: () => words().title, View };
