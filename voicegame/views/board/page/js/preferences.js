// How this browser is worked. Cookies, because the port changes with each start and local storage goes by port.

const CHOICES = { switches: ["none", "one", "two"], scan: ["medium", "slow", "fast"], letters: ["on", "off"] };
const YEAR = 365 * 24 * 60 * 60;
const cookies = document.cookie.split("; ");

export const preferences = {};
for (const [name, values] of Object.entries(CHOICES)) {
  prefer(name, values.find((value) => cookies.includes(`voicegame-${name}=${value}`)) ?? values[0]);
}

export function prefer(name, value) {
  preferences[name] = value;
  document.cookie = `voicegame-${name}=${value}; max-age=${value === CHOICES[name][0] ? 0 : YEAR}; samesite=strict`;
}
