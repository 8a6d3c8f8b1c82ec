name: devops
domains:
  deploy:
    slots:
      service: {description: service being released, open: true}
      version: {description: version or tag to release, open: true}
      env: {description: target environment}
      at: {description: time the release starts, type: time, open: true}
      notify: {description: announce the release to the team, values: ["yes", "no"]}
  scale:
    slots:
      service: {description: service being resized, open: true}
      env: {description: environment where it is resized}
      min_replicas: {description: fewest instances, type: number, open: true}
      max_replicas: {description: most instances, type: number, open: true}
kinds:
  env: {values: [development, staging, production]}
