import "./styles/base.css";
import "./styles/layout.css";
import "./styles/controls.css";
import "./styles/figures.css";
import { render } from "preact";
import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { keepingFailed } from "./api/live";
import type { Screen } from "./screen";
import { address, linkTo } from "./state/address";
import { language } from "./state/language";
import { useStore } from "./state/store";
import { TokenPrompt } from "./ui/token_prompt";
import { frameWords } from "./words";

// An address can hold anything, so a screen that fails leaves the rest of the console standing.
function Guarded({ screen }: { screen: Screen }) {
  const w = frameWords();
  const [error, reset] = useErrorBoundary(console.error);
  useEffect(() => address.subscribe(reset), []);
  if (!error) return <screen.View />;
  return (
    <p class="notice" role="alert">
      {w.broken} <a href={`#/${screen.path}`}>{w.startOver}</a>
    </p>
  );
}

function Console({ screens }: { screens: [Screen, ...Screen[]] }) {
  const spoken = useStore(language);
  const other = spoken === "en" ? "zh-Hans" : "en";
  const path = useStore(address).screen;
  const shown = screens.find((screen) => screen.path === path) ?? screens[0];
  const main = useRef<HTMLElement>(null);
  const w = frameWords();

  useEffect(() => {
    if (path !== shown.path) location.replace(linkTo(shown.path));
    document.documentElement.lang = spoken;
    document.title = `${shown.title()} · Oddswright`;
  }, [path, spoken]);

  return (
    <>
      <button type="button" class="skip" onClick={() => main.current?.focus()}>
        {w.skip}
      </button>
      <header class="masthead">
        <span class="brand">
          <img src="icon.svg" alt="" width={26} height={26} />
          Oddswright
        </span>
        <nav aria-label={w.screens}>
          {screens.map((screen) => (
            <a
              key={screen.path}
              href={linkTo(screen.path)}
              aria-current={screen === shown ? "page" : undefined}
            >
              {screen.title()}
            </a>
          ))}
        </nav>
        <button
          type="button"
          class="quiet"
          lang={other}
          onClick={() => {
            language.value = other;
          }}
        >
          {w.otherLanguage}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        <h1 class="unseen">{shown.title()}</h1>
        {useStore(keepingFailed) && (
          <p class="notice" role="alert">
            {w.keepingFailed}
          </p>
        )}
        <Guarded key={shown.path} screen={shown} />
      </main>
      <footer>{w.footer}</footer>
      <TokenPrompt />
    </>
  );
}

export function start(screens: [Screen, ...Screen[]]): void {
  screens.sort((a, b) => a.order - b.order);
  render(<Console screens={screens} />, document.getElementById("console") ?? document.body);
}
