"""An authority, and a certificate that it has signed for 127.0.0.1."""

import ipaddress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


class Certificates(NamedTuple):
    authority: Path
    certificate: Path
    key: Path


def certificates(folder):
    folder.mkdir()
    files = Certificates(*(folder / f"{name}.pem" for name in Certificates._fields))
    root, own = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    issuer, now = x509.Name.from_rfc4514_string(f"CN={folder.name}"), datetime.now(UTC)

    def signed(subject, key, *extensions):
        span = now - timedelta(days=1), now + timedelta(days=1)
        made = x509.CertificateBuilder(
            issuer, subject, key.public_key(), x509.random_serial_number(), *span
        )
        identities = (
            x509.SubjectKeyIdentifier.from_public_key(key.public_key()),
            x509.AuthorityKeyIdentifier.from_issuer_public_key(root.public_key()),
        )
        for extension in (*extensions, *identities):
            made = made.add_extension(extension, critical=type(extension) is x509.BasicConstraints)
        return made.sign(root, hashes.SHA256()).public_bytes(serialization.Encoding.PEM)

    signs_certificates = x509.KeyUsage(*(use == 5 for use in range(9)))
    files.authority.write_bytes(
        signed(issuer, root, x509.BasicConstraints(True, None), signs_certificates)
    )
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    files.certificate.write_bytes(signed(x509.Name.from_rfc4514_string("CN=server"), own, address))
    form = serialization.Encoding.PEM, serialization.PrivateFormat.PKCS8
    files.key.write_bytes(own.private_bytes(*form, serialization.NoEncryption()))
    return files
