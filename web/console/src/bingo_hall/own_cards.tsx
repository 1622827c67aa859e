import { useState } from "preact/hooks";
import {
  AuditBingoCardsResponseSchema,
  type AuditBingoCardsRequestJson as CardFile,
} from "#api/bingo_cards";
import { ProbabilityService } from "#api/probability_service";
import { upload } from "#frame/api/calls";
import { fixed } from "#frame/numbers";
import { useAnswer } from "#frame/state/answer";
import { Problem, useFault } from "#frame/ui/faults";
import { FullReport, Upload } from "#frame/ui/files";
import { SelectField } from "#frame/ui/inputs";
import { Badge, Shown } from "#frame/ui/layout";
import { ballsOf } from "../bingo/games";
import { faceOf } from "../bingo/pictures";
import { checkCount } from "./cards";
import { words } from "./words";

export type { CardFile };

/** How many of each kind of finding are spelt out here. The report has more. */
const FINDINGS = 3;

const audit = (file: CardFile, signal: AbortSignal) =>
  upload(ProbabilityService.method.auditBingoCards, [file], signal);

function Audit({ file }: { file: CardFile }) {
  const w = words().own;
  const answer = useAnswer(file, (signal) => audit(file, signal));
  const inFull = (signal: AbortSignal) => audit({ ...file, includeSimilarity: true }, signal);
  if (answer.fault) return <Problem fault={answer.fault} />;
  return (
    <Shown answer={answer}>
      {(found) => {
        const kinds = (["invalid", "repeatedIds", "duplicates"] as const).filter(
          (kind) => found[kind]?.count,
        );
        return (
          <>
            <div class="row spread">
              <p class="row">
                <b>{w.held(found.cards, ballsOf(file.format))}</b>
                {kinds.length === 0 && <Badge tone="good">{w.sound}</Badge>}
              </p>
              <FullReport of={[AuditBingoCardsResponseSchema, inFull]} />
            </div>
            {kinds.map((kind) => (
              <div key={kind} class="notice" role="alert">
                {w[kind](fixed(found[kind]?.count ?? 0))}
                <ul lang="en">
                  {found[kind]?.findings.slice(0, FINDINGS).map(({ card, problem }, i) => (
                    <li key={i}>{`${card?.id}: ${problem}`}</li>
                  ))}
                </ul>
              </div>
            ))}
          </>
        );
      }}
    </Shown>
  );
}

/** A hall's own cards, read and checked. A file that is refused leaves none to play by mistake. */
export function OwnCards(props: { file: CardFile | undefined; onChange(file?: CardFile): void }) {
  const w = words().own;
  const [balls, setBalls] = useState("");
  const fault = useFault("add_cards");
  const take = ([file = {}]: CardFile[]) => {
    const { rows, columns } = faceOf(file.format ?? {});
    checkCount((file.cards?.numbers?.length ?? 0) / (rows * columns), "");
    props.onChange(file);
  };
  return (
    <>
      <Upload<CardFile>
        kind="cards"
        label={w.choose}
        columnExample="id=Serial, owner=Name"
        options={balls ? [["balls", balls]] : []}
        onStart={props.onChange}
        onRead={take}
      >
        <SelectField
          label={w.balls}
          options={["", "75", "90", "80", "30"].map((count) => [count, count || w.fromTheFile])}
          value={balls}
          onChange={setBalls}
        />
      </Upload>
      {props.file ? <Audit file={props.file} /> : <p class="note">{w.hint}</p>}
      <Problem fault={fault} />
    </>
  );
}
