/** The network between a robot and its rank. The presets are those of NVIDIA's VLA-Perf. */

export interface NetworkSpec {
  readonly upMbps: number;
  readonly downMbps: number;
  readonly roundTripMs: number;
  /** What congestion adds to the round trip at its peak, half way through the run. */
  readonly congestionMs: number;
}

function preset(title: string, up: number, down: number, roundTripMs: number, congestionMs = 0) {
  return { title, upMbps: up, downMbps: down, roundTripMs, congestionMs };
}

export const NETWORK_PRESETS = {
  lan: preset('Congested LAN', 2500, 2500, 0.2, 20),
  device: preset('On device', Infinity, Infinity, 0),
  local: preset('Shared, no network', Infinity, Infinity, 0),
  '1gbe': preset('1 GbE', 1000, 1000, 0.2),
  wifi7: preset('Wi-Fi 7', 2100, 3000, 5),
  wifi6: preset('Wi-Fi 6', 560, 800, 7),
  '5g': preset('5G', 80, 500, 20),
  '4g': preset('4G', 18.75, 75, 50),
};

export type NetworkName = keyof typeof NETWORK_PRESETS | 'custom';
export const NETWORK_NAMES = [...Object.keys(NETWORK_PRESETS), 'custom'] as readonly NetworkName[];

export function networkTitle(name: NetworkName): string {
  return name === 'custom' ? 'Custom link' : NETWORK_PRESETS[name].title;
}

/** On the device each robot has its own GPU. `local` robots share theirs, with nothing in between. */
export function hasNetwork(name: NetworkName): boolean {
  return name !== 'device' && name !== 'local';
}

const PROTOCOL_OVERHEAD = 1.05;

export function transferMs(bytes: number, mbps: number): number {
  return (bytes * PROTOCOL_OVERHEAD * 8) / (mbps * 1000);
}
