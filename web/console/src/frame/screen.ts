import type { ComponentType } from "preact";

/** What a folder of src/ exports from its screen.tsx, as `screen`, to be one of the console's. */
export interface Screen {
  /** Its address is #/PATH. */
  path: string;
  /** Its place in the navigation. The console opens on the lowest. */
  order: number;
  title(): string;
  View: ComponentType;
}
