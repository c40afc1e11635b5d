// Each switch stops compiling when its union gains or loses a member.
import type { AppleColour, AutopilotName, Direction, Edges, Ending, ReplayProblem, ReplayReading } from '@sprout-arcade/snake-core';

export function onAppleColour(value: AppleColour): unknown {
  switch (value) {
    case 'orange': case 'red': case 'yellow':
      return value;
    default:
      return value satisfies never;
  }
}

export function onAutopilotName(value: AutopilotName): unknown {
  switch (value) {
    case 'cycle': case 'planner': case 'shortcut':
      return value;
    default:
      return value satisfies never;
  }
}

export function onDirection(value: Direction): unknown {
  switch (value) {
    case 0: case 1: case 2: case 3:
      return value;
    default:
      return value satisfies never;
  }
}

export function onEdges(value: Edges): unknown {
  switch (value) {
    case 'walls': case 'wrap':
      return value;
    default:
      return value satisfies never;
  }
}

export function onEnding(value: Ending): unknown {
  switch (value) {
    case 'hit-body': case 'hit-wall': case 'won':
      return value;
    default:
      return value satisfies never;
  }
}

export function onReplayProblem(value: ReplayProblem): unknown {
  switch (value.code) {
    case 'bad-field': case 'broken': case 'newer': case 'not-a-replay': case 'too-large':
    case 'too-long': case 'too-wide':
      return value;
    default:
      return value satisfies never;
  }
}

export function onReplayReading(value: ReplayReading): unknown {
  switch (value.ok) {
    case false: case true:
      return value;
    default:
      return value satisfies never;
  }
}
