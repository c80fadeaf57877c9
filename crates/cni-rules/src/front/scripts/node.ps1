& { # CNI_DOCTOR_SCRIPT
  # Reads this node's state for cni-doctor. It changes nothing. Run it as an administrator.
  $node = $env:COMPUTERNAME.ToLower()
  function Source($content) { 'source/1: ' + (@{node = $node; at = [DateTime]::UtcNow.ToString('s') + 'Z'; content = $content} | ConvertTo-Json -Compress) }
  function Show($command, $step) {
    try { $out = & $step; Source @{output = $command}; $out } catch { 'source/1: {}'; "gap/1: $command failed: $($_.Exception.Message)" }
  }
  $ErrorActionPreference = 'Stop'
  & {
    'cni-doctor-script/1'
    Show 'Get-CimInstance Win32_OperatingSystem' { (Get-CimInstance Win32_OperatingSystem).Caption }
    Show 'Get-Service' { Get-Service | Where-Object Name -in kubelet, containerd | ForEach-Object { "$($_.Name): $(if ($_.Status -eq 'Running') { 'active' } else { 'inactive' })" } }
    Source @{processes = 'kube-proxy'}; Get-Process | Where-Object Name -eq kube-proxy | ForEach-Object { "$($_.Id) kube-proxy" }
    Show 'Get-NetRoute' { Get-NetRoute -AddressFamily IPv4 | ForEach-Object { "$($_.DestinationPrefix) via $($_.NextHop) dev if$($_.InterfaceIndex)" } }
    foreach ($file in 'C:\etc\kubernetes\kubelet.conf', 'C:\k\config', 'C:\ProgramData\kubernetes\kubeconfig', 'C:\etc\cni\net.d\calico-kubeconfig') {
      if (-not (Test-Path $file)) { continue }
      $server = (Select-String -Path $file -Pattern 'server: *(\S+)').Matches[0].Groups[1].Value
      Source @{file = $file}; "server: $server"
      $ErrorActionPreference = 'Continue'
      $said = curl.exe -ksSv -m 4 --noproxy * -o NUL "$server/api" 2>&1 | ForEach-Object { "$_" } | Select-String '^(< HTTP|< Date|curl:|\* .*onnect.* fail)'
      $ErrorActionPreference = 'Stop'
      Source @{dial = @{kubeconfig = $null}}; "curl/1: $server $said"
    }
    foreach ($program in 'kubelet', 'kube-proxy') {
      $lines = @(Get-ChildItem "C:\var\log\$program\*", "C:\k\$program*.log", "C:\var\log\containers\$program*" -File -ErrorAction Ignore |
        Where-Object LastWriteTime -gt (Get-Date).AddMinutes(-10) | Get-Content -Tail 300)
      try { $lines += (Get-EventLog -LogName EKS -Source $program -After (Get-Date).AddMinutes(-10) | Sort-Object Index).Message } catch { $null = $_ }
      Source @{log = @{program = $program; is_previous = $false}}; $lines -cmatch '(^| )[EF]\d{4} |rror' | Select-Object -Last 15
    }
    'source/1: {}'
  } | ForEach-Object {
    "$_" -replace '(eyJ[\w-]+\.[\w-]+)\.[\w-]+', '$1.signature-removed' -replace '://[^/ ]*@', '://REDACTED@' -replace '\b[a-z0-9]{6}\.[a-z0-9]{16}\b', 'REDACTED' `
      -replace '(bearer |(password|passwd|secret|token|key)(=|\\?": ?\\?")\\?"?)[^ "\\]+', '$1REDACTED'
  }
} # CNI_DOCTOR
