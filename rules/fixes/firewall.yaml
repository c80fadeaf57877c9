format: 1
variables:
  - {name: blocking_rule, means: "the rule, from its chain's name on", find: "iptables -S"}
fix_sets:
  - id: remove-rule
    fixes:
      - kind: workaround
        title: Remove the rule that is shown
        platforms: [any]
        needs: [blocking_rule]
        text: The rule is on {{node}} itself. Remove it also from whatever loads it at boot.
        run_on: node
        command: |-
          iptables-save > {{backup}}/iptables.rules
          iptables -D {{blocking_rule}}
        undo:
          text: Put the rule back.
          command: iptables -I {{blocking_rule}}
        risk: The port opens to everyone whom the rule kept out.
        tried: true
