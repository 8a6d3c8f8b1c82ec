name: webhosting
domains:
  site:
    slots:
      domain: {description: domain name of the website, open: true}
      plan: {description: hosting plan, values: [shared, vps, dedicated]}
      region: {description: where the site is hosted}
      gb: {description: disk space in GB, type: number, open: true}
      ssl: {description: add an https certificate, values: ["yes", "no"]}
  mail:
    slots:
      domain: {description: domain name for email, open: true}
      boxes: {description: number of mailboxes, type: number, open: true}
  backup:
    slots:
      freq: {description: how often backups run, values: [hourly, daily, weekly]}
      region: {description: where backups are kept}
      gb: {description: backup space in GB, type: number, open: true}
      run_at: {description: time the backup starts, type: time, open: true}
kinds:
  region: {values: [europe, america, asia, australia]}
