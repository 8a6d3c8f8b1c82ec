name: cluster
domains:
  job:
    slots:
      script: {description: Program that the research computing job runs., open: true}
      queue: {description: Queue the job is submitted to., values: [short, long, gpu, bigmem]}
      cores: {description: Number of CPU cores., type: number, open: true}
      mem_gb: {description: Memory in gigabytes., type: number, open: true}
      hrs: {description: Longest the job may run in hours., type: number, open: true}
      in_dir: {description: Folder the data is read from., open: true}
      out_dir: {description: Folder the results are written to., open: true}
      begin: {description: Earliest start time., type: time, open: true}
      mail_me: {description: Send an email when the job ends., values: ["yes", "no"]}
