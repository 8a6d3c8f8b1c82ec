name: laptopdoctor
domains:
  fix:
    slots:
      machine: {description: make and model being repaired, open: true}
      symptom: {description: what is going wrong, values: [no power, slow, overheating, virus, keyboard, cracked screen]}
      os: {description: operating system on the faulty computer}
      backed_up: {description: files are already backed up, values: [yes, no]}
      ticket: {description: job reference, open: true}
  upgrade:
    slots:
      machine: {description: make and model being upgraded, open: true}
      ram_gb: {description: memory wanted in GB, values: ["8", "16", "32", "64"]}
      ssd_gb: {description: drive size wanted in GB, type: number, open: true}
      os: {description: operating system to install}
  recycle:
    slots:
      machine: {description: old computer handed in for recycling, open: true}
      wipe: {description: erase the disk first, values: [yes, no]}
kinds:
  os: {values: [windows, macos, linux, chromeos]}
