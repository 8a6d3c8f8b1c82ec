name: courtoffice
domains:
  filing:
    slots:
      case_no: {description: reference of the case the document belongs to, open: true}
      document: {description: kind of document lodged, values: [claim form, defence, witness statement, appeal]}
      claimant: {description: party bringing the case, open: true}
      defendant: {description: party being sued, open: true}
  hearing:
    slots:
      case_no: {description: reference of the case to be heard, open: true}
      date: {description: date of the hearing, open: true}
      slot: {description: listing time, values: ["10:00", "11:30", "14:00", "15:30"]}
      mode: {description: how the parties attend, values: [in person, video, telephone]}
  transcript:
    slots:
      case_no: {description: reference of the case to be transcribed, open: true}
      requester: {description: who is ordering the transcript, open: true}
      expedited: {description: whether it is a rush order, values: ["yes", "no"]}
