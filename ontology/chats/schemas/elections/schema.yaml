name: elections
domains:
  register:
    slots:
      voter: {description: person joining the electoral roll, open: true}
      old_addr: {description: previous address, open: true}
      new_addr: {description: current address, open: true}
      open_roll: {description: may their details appear on the public register, values: ["yes", "no"]}
  proxy:
    slots:
      absent: {description: voter who cannot attend, open: true}
      stand_in: {description: person voting on their behalf, open: true}
      reason: {description: why they cannot attend, values: [work, holiday, disability, study]}
      poll: {description: election the proxy is for}
  staffing:
    slots:
      role: {description: election job applied for, values: [poll clerk, presiding officer, counter]}
      poll: {description: election they want to work at}
kinds:
  poll: {values: [local, general, mayoral, referendum]}
