name: bugtracker
domains:
  issue:
    slots:
      summary: {description: one-line title of the bug, open: true}
      severity: {description: how serious it is, values: [minor, major, critical]}
      platform: {description: where the bug appears, values: [android, ios, web, desktop]}
      reporter: {description: who found it, open: true}
      assignee: {description: who will fix it, open: true}
      reviewer: {description: who checks the fix, open: true}
      found_in: {description: version that has the bug, open: true}
      fix_in: {description: version that should carry the fix, open: true}
      points: {description: effort estimate in story points, type: number, open: true}
      reproducible: {description: can it be reproduced, values: ["yes", "no"]}
