# shellcheck shell=sh
mask() {
  sed -E 's#(eyJ[[:alnum:]_-]+\.[[:alnum:]_-]+)\.[[:alnum:]_-]+#\1.signature-removed#g; s#://[^/ ]*@#://REDACTED@#g; s#([Xx][Yy]=)[^/ ]*@#\1REDACTED@#
    s#[a-z0-9]{6}\.[a-z0-9]{16}([^a-z0-9]|$)#REDACTED\1#g; s#K10[0-9a-f]{64}::[^ "]*#REDACTED#g; /token: +"?eyJ/!s#^( *token:).*#\1 REDACTED#
    s#([Bb]earer |([Pp]ass(word|wd)|PASSWORD|[Ss]ecret|SECRET|[Tt]oken|TOKEN|[Kk]ey|KEY)(=|\\?": ?\\?")\\?"?)[^ "\\]+#\1REDACTED#g'
}
