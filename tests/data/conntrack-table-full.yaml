format: 1
id: conntrack-table-full
layer: node
title: The node's connection-tracking table is full
explanation: The kernel drops new connections, to the API server as to anything else.
node_facts:
  conntrack.full:
    - yes: The kernel says that its table is full.
signals:
  - keys: ["nf_conntrack: table full"]
    sets: [conntrack.full]
common: 1
errors: {timeout: 1}
confirmed:
  - if: [conntrack.full, error=timeout]
fixes:
  - kind: cure
    text: Raise the limit on {{node}}.
    run_on: node
    command: sysctl -w net.netfilter.nf_conntrack_max=1048576
    risk: A larger table uses more memory.
verify:
  run_on: node
  command: conntrack -C
  expect: The count stays below the limit.
